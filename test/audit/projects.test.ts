import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit, survey } from '../../src/index.ts';
import { renderSummary } from '../../src/report/index.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { output } from '../survey/support.ts';

const AGENT = `from openai import OpenAI

if __name__ == "__main__":
    print(OpenAI().responses.create(input=input()).output_text)
`;
const ONE = { 'pyproject.toml': '', 'src/pal/main.py': AGENT };
const TWO = { ...ONE, 'src/pal/more.py': AGENT, 'src/my bot/pyproject.toml': '', 'src/my bot/bot.py': AGENT };

test('an audit of several projects names them, and the way that it gives chooses one', async () => {
  const root = project(TWO);
  const whole = await audit(root);
  expect(whole.projects).toMatchObject([
    { folder: '.', include: ['src/pal'], models: 2 },
    { folder: 'src/my bot', include: ['src/my bot'], models: 1 },
  ]);
  const told = /mixes 2 projects: the root's \S*src\/pal\S* \(2 model calls.*src\/my bot.*--include src\/pal/;
  expect(renderSummary(whole)).toMatch(told);
  expect((await call(['read', root, '-f', 'row'])).stderr).toMatch(told);
  expect((await call(['read', root, '-f', 'row', '--include', 'src/pal'])).stderr).toBe('');
});

test.each([
  ['a client with no model call', { 'web/package.json': '{}', 'web/index.js': 'console.log(1);\n' }],
  ['a module named setup.py', { 'src/pal/memory/setup.py': AGENT }],
  ['an example', { 'examples/demo/pyproject.toml': '', 'examples/demo/demo.py': AGENT }],
])('%s is no second project', async (_, files) => {
  expect((await audit(project({ ...ONE, ...files }))).projects).toBeUndefined();
});

test("a survey tells its writer how to choose one, and keeps that out of the paper's table", async () => {
  const root = project({ 'case.yaml': `id: pal\nname: Pal\nsources: [${JSON.stringify(project(TWO))}]\n` });
  const { outcomes } = await survey(root, { out: join(root, 'results') });
  expect(outcomes[0].notes).toEqual([expect.stringContaining('include: ["src/pal"]')]);
  expect(output(root, 'table.md')).not.toContain('projects');
});
