import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../support/project.ts';

const importing = (path) => `import type { B } from '${path}';\nexport type A = B;\n`;

// dependency-cruiser passes when it cannot load TypeScript, so this proves that the check can fail.
test.each([
  ['report/a.ts', 'core/index.ts', 'no dependency violations'],
  ['core/a.ts', 'report/index.ts', 'error direction-core'],
  ['report/a.ts', 'core/b.ts', 'error only-door'],
  ['extra/a.ts', 'core/index.ts', 'error twelve-folders'],
  ['core/a.ts', 'core/b.ts', 'error no-circles'],
])('the import check on %s importing a type from %s', (from, to, verdict) => {
  const cwd = project({
    [`src/${from}`]: importing(`../${to}`),
    [`src/${to}`]: verdict.endsWith('circles') ? importing('./a.ts') : 'export type B = string;\n',
  });
  const args = ['src', '--config', resolve('.dependency-cruiser.mjs')];
  const { stdout, status } = spawnSync(resolve('node_modules/.bin/depcruise'), args, { cwd, encoding: 'utf8' });
  expect(stdout).toContain(verdict);
  expect(status).toBe(verdict.startsWith('error') ? 1 : 0);
});
