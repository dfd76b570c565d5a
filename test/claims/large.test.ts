import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { project } from '../support/project.ts';

const CLAIM = 'Wren remembers your preferences across sessions.';
const table = (row, rows) => `| Part | Job |\n|---|---|\n${row.repeat(rows)}`;
const wide = (columns) =>
  ['| Part ', '|---', '| It remembers you '].map((cell) => `${cell.repeat(columns)}|`).join('\n');
const ROW = '| Notes | It stores your messages in memory |\n';

test.each([
  ['a 1 MB table', table(ROW, 23_000), /100,000 characters/],
  ['a table of 100 rows', table(ROW, 100), undefined],
  ['a long table of numbers', table('| 1 | 2 |\n', 20_000), undefined],
  ['a table of 201 columns', wide(201), /200 columns/],
  ['a table of 200 columns', wide(200), undefined],
  ['a 1 MB line', 'It remembers you. '.repeat(58_000), /100,000 characters/],
  ['an embedded image', `It remembers you. ![](data:image/png;base64,${'QUJD'.repeat(40_000)})`, undefined],
])('%s leaves the rest of its page readable', { timeout: 60_000 }, async (_, part, reason) => {
  const { cells, coverage } = await audit(
    project({ 'README.md': `# Wren\n\nWren is an AI assistant.\n\n${part}\n\n${CLAIM}\n` }),
  );
  expect(coverage.skipped.map((gap) => gap.reason)).toEqual(reason ? [expect.stringMatching(reason)] : []);
  expect(JSON.stringify(cells)).toContain(CLAIM);
});

test('a 50 MB line and 10,000 levels of brackets or quotes are listed', { timeout: 60_000 }, async () => {
  const { coverage } = await audit(
    project({
      'README.md': `# Wren\n\nWren is an AI assistant.\n`,
      'brackets.md': `${CLAIM} ${'['.repeat(10_000)}${']'.repeat(10_000)}`,
      'line.md': 'It remembers you. '.repeat(2_900_000),
      'quotes.md': `${CLAIM}\n\n${'> '.repeat(10_000)}Deep.`,
    }),
  );
  expect(Object.fromEntries(coverage.skipped.map(({ path, reason }) => [path, reason]))).toEqual({
    'brackets.md': expect.stringMatching(/nested/),
    'line.md': expect.stringMatching(/larger than/),
    'quotes.md': expect.stringMatching(/nested/),
  });
});
