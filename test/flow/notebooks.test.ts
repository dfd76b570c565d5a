import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/index.ts';
import { auditFiles, NOTES, pair, STATELESS, TIMEOUT, wired } from '../support/cells.ts';

const notebook = (sources: string[], language = 'python') =>
  JSON.stringify({
    metadata: { kernelspec: { language } },
    cells: [
      { cell_type: 'markdown', source: ['# Chat'] },
      ...sources.map((source) => ({ cell_type: 'code', source: source.split(/(?<=\n)/), outputs: [{ text: 'x(' }] })),
    ],
  });

const CELLS = [
  '%pip install openai \\\n  rich\n!echo "(\nfiles = !ls\nfrom openai import OpenAI\nOpenAI?',
  '%%bash\nif [ -f x ]; then echo """; fi',
  '%%time\nnotes = []\nwhile True:\n    !date\n    line = input()\n    notes.append(line)\n    %time print(OpenAI().responses.create(input=line + str(notes)))',
];

pair('a notebook with magics', 'M->A', { 'chat.ipynb': notebook(CELLS) }, [' + str(notes)', ''], {
  whole: NOTES,
  cut: STATELESS,
});

test('a quote stands in the extracted text', { timeout: TIMEOUT }, async () => {
  const { cells } = await auditFiles({ 'chat.ipynb': notebook(CELLS) });
  const anchors = cells.find(({ id }) => id === 'S->A')?.evidence[0].anchors;
  expect(anchors?.[0]).toMatchObject({
    path: 'chat.ipynb',
    startLine: 18,
    quote: expect.stringContaining('line = input()'),
  });
});

test.each([
  ['broken', '{"cells": ['.padEnd(5000)],
  ['in another language', notebook(['x <- 1\n'.repeat(500)], 'R')],
])('a stray notebook that is %s is listed, and hides nothing', { timeout: TIMEOUT }, async (_, text) => {
  const result = await auditFiles({
    'main.py': 'from llm import complete\nprint(complete(input()))\n',
    'Untitled.ipynb': text,
  });
  expect(wired(result)).toEqual(STATELESS);
  expect(result.coverage.skipped.map(({ path }) => path)).toContain('Untitled.ipynb');
  expect(result.cells.map(({ status }) => status)).not.toContain('not-analysed');
});

test('the report names the cell of each anchor', { timeout: TIMEOUT }, async () => {
  const result = await auditFiles({
    'chat.ipynb': notebook(['from openai import OpenAI', 'line = input()', 'OpenAI().responses.create(input=line)']),
  });
  const report = renderMarkdown(result);
  expect(report).toMatch(/`chat\.ipynb:5`\S* \(cell 3\)/);
  expect(report).toMatch(/`chat\.ipynb:8`\S* \(cell 4\)/);
});

test('a script with the same marks has no cells', { timeout: TIMEOUT }, async () => {
  const result = await auditFiles({ 'main.py': '# %% cell 1\nfrom llm import complete\nprint(complete(input()))\n' });
  expect(wired(result)).toEqual(STATELESS);
  expect(renderMarkdown(result)).not.toContain('(cell 1)');
});
