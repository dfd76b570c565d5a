import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../support/project.ts';

// dependency-cruiser passes when it cannot load TypeScript, so this proves that the check can fail.
test.each([
  ['report', 'core', 'no dependency violations'],
  ['core', 'report', 'error direction-core'],
  ['claims', 'flow', 'error direction-claims'],
])('the import check on %s importing a type from %s', (from, to, verdict) => {
  const cwd = project({
    [`src/${from}/a.ts`]: `import type { B } from '../${to}/b.ts';\nexport type A = B;\n`,
    [`src/${to}/b.ts`]: 'export type B = string;\n',
  });
  const args = ['src', '--config', resolve('.dependency-cruiser.mjs')];
  const { stdout, status } = spawnSync(resolve('node_modules/.bin/depcruise'), args, { cwd, encoding: 'utf8' });
  expect(stdout).toContain(verdict);
  expect(status).toBe(verdict.startsWith('error') ? 1 : 0);
});
