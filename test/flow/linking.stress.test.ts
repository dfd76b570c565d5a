import { describe, expect, test } from 'vitest';
import { auditFiles, TIMEOUT, wired } from '../support/cells.ts';

const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const ASK = 'ollama.generate(model="m", prompt=text)';

describe('code that is hard to link', { timeout: TIMEOUT }, () => {
  test('an import cycle of 1,000 files is traced', async () => {
    const ring = Array.from({ length: 1000 }, (_, n) => [`m${n}.py`, `from m${(n + 1) % 1000} import *\n`]);
    const files = Object.fromEntries(ring);
    files['m0.py'] += 'reply(input())\n';
    files['m999.py'] += `import ollama\ndef reply(text):\n    ${ASK}\n`;
    expect(wired(await auditFiles(files))).toEqual(['S->A']);
  });

  test.each(['if', 'elif'])('a function with 10,000 branches of `%s` is traced', async (word) => {
    const branches = lines(10_000, (n) => `    ${n > 0 ? word : 'if'} text == "${n}": return ${n}`);
    const text = `import ollama\ndef reply(text):\n${branches}    ${ASK}\nreply(input())\n`;
    expect(wired(await auditFiles({ 'main.py': text }))).toEqual(['S->A']);
  });

  test('linking that costs far more than the code is long is a gap', async () => {
    const handlers = `${lines(190, (n) => `def h${n}(): pass`)}every = [\n${lines(190, (n) => `h${n},`)}]\n`;
    const records = `rows = [\n${lines(190, () => '{"run": every},')}]\n`;
    const text = `import ollama\ntext = input()\n${ASK}\n${handlers}${records}${lines(1500, () => 'rows["run"]')}`;
    const { cells, coverage } = await auditFiles({ 'main.py': text });
    expect(coverage.skipped).toMatchObject([{ hides: 'code', reason: expect.stringContaining('tracing stopped') }]);
    expect(cells[0]).toMatchObject({ id: 'S->A', reason: 'not-analysed' });
  });
});
