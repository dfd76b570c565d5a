import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { auditFiles, TIMEOUT, wired } from '../support/cells.ts';

const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const ASK = 'ollama.generate(model="m", prompt=text)';

describe('projects in one folder', { timeout: TIMEOUT }, () => {
  const caller = 'def run(plugin):\n    plugin.answer_question(input())\nrun(load())\n';
  const brain = `import ollama\nclass Brain:\n    def answer_question(self, text):\n        ${ASK}\nollama.generate(model="m", prompt="hi")\n`;
  const both = { 'one/main.py': caller, 'two/brain.py': brain };

  test.each([
    ['manifests', { 'one/requirements.txt': 'rich\n', 'two/requirements.txt': 'ollama\n' }],
    ['READMEs', { 'one/README.md': '# One\n', 'two/README.md': '# Two\n' }],
  ])('a receiver is not inferred from a sibling project, told by %s', async (_, marks) => {
    expect(wired(await auditFiles({ ...both, ...marks }))).toEqual([]);
  });

  test('a receiver is inferred across the parts of one project', async () => {
    const marks = { 'requirements.txt': 'rich\n', 'two/requirements.txt': 'ollama\n' };
    expect(wired(await auditFiles({ ...both, ...marks }))).toEqual(['S->A']);
  });

  test('packages of the same name stay apart', async () => {
    const project = (folder, given, body) => ({
      [`${folder}/requirements.txt`]: 'ollama\n',
      [`${folder}/main.py`]: `from app.core import reply\nreply(${given})\n`,
      [`${folder}/app/__init__.py`]: '',
      [`${folder}/app/core.py`]: `import ollama\ndef reply(text):\n    ${body}\n`,
    });
    const second = project('two', '"hi"', ASK);
    expect(wired(await auditFiles({ ...project('one', 'input()', 'print(text)'), ...second }))).toEqual([]);
    expect(wired(await auditFiles({ ...project('one', 'input()', ASK), ...second }))).toEqual(['S->A']);
  });
});

test('any handler of a wide registry is reached', async () => {
  const wide = fc.asyncProperty(fc.integer({ min: 0, max: 59 }), async (chosen) => {
    const handlers = lines(60, (n) => `def h${n}(text): ${n === chosen ? ASK : 'pass'}`);
    const registry = `TOOLS = [\n${lines(60, (n) => `    {"name": "t${n}", "run": h${n}},`)}]\n`;
    const text = `import ollama\n${handlers}${registry}for tool in TOOLS:\n    tool["run"](input())\n`;
    expect(wired(await auditFiles({ 'main.py': text }))).toEqual(['S->A']);
  });
  await fc.assert(wide, { seed: 7, numRuns: 4 });
});
