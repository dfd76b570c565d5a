import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const manual = readFileSync(new URL('../../docs/ci.md', import.meta.url), 'utf8');
const [, workflow = ''] = /```yaml\n(.*?)```/s.exec(manual) ?? [];
const lint = (input: string) => spawnSync('actionlint', ['-'], { input, encoding: 'utf8' });

test.skipIf(!process.env.CI && lint(workflow).error)("the manual's workflow passes actionlint", () => {
  expect(lint(workflow)).toMatchObject({ status: 0, stdout: '' });
  expect(lint(workflow.replace('cancelled()', 'canceled()')).status).toBe(1);
});
