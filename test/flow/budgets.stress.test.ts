import { describe, expect, test } from 'vitest';
import { auditFiles, TIMEOUT, wired } from '../support/cells.ts';

const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const ask = (prompt) => `import ollama\nollama.generate(model="m", prompt=${prompt})\n`;

describe('code past a budget', { timeout: TIMEOUT }, () => {
  test('a huge function is a gap, and other files are still traced', async () => {
    const huge = `def fill(log):\n${lines(4000, () => '    log.append(input()); print(log)')}fill([])\n`;
    const result = await auditFiles({ 'huge.py': huge, 'main.py': ask('input()') });
    expect(result.coverage.skipped).toMatchObject([
      { path: 'huge.py', reason: expect.stringContaining('2000 calls'), hides: 'code' },
    ]);
    expect(wired(result)).toEqual(['S->A']);
    expect(result.cells.find(({ id }) => id === 'M->A').reason).toBe('not-analysed');
  });

  test.each([
    ['a very long chain of names', `x0 = input()\n${lines(6000, (n) => `x${n + 1} = x${n}`)}${ask('x6000')}`],
    [
      'a very deep chain of calls',
      `import ollama\n${lines(8000, (n) => `def f${n}(x): return f${n + 1}(x)`)}def f8000(x): ollama.generate(prompt=x)\nf0(input())\n`,
    ],
  ])('%s is a gap, not a crash or a silent miss', async (_, text) => {
    const { cells, coverage } = await auditFiles({ 'main.py': text });
    expect(coverage.skipped).toMatchObject([{ hides: 'code' }]);
    expect(cells[0]).toMatchObject({ id: 'S->A', reason: 'not-analysed' });
  });
});
