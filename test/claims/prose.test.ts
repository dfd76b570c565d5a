import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseProse } from '../../src/sources/prose/index.ts';

async function parse(text, language = 'markdown') {
  const file = { source: 'SRC-1', path: 'README', kind: 'prose', language, role: 'product', text };
  return (await parseProse([file])).documents[0].sentences;
}

test('a sentence has plain text, its own source and true lines', async () => {
  const sentences = await parse('# Top\n\n> 🙂 One &amp; two. **It keeps**\n> [notes](a.md), e.g. Lists.\n');
  expect(sentences.slice(1)).toMatchObject([
    { text: '🙂 One & two.', quote: '🙂 One &amp; two.', startLine: 3, endLine: 3, section: ['Top'] },
    {
      text: 'It keeps notes, e.g. Lists.',
      quote: '**It keeps**\n> [notes](a.md), e.g. Lists.',
      startLine: 3,
      endLine: 4,
    },
  ]);
});

test.each([
  ['markdown', '---\ntitle: x\n---\n# Top\n\n<!-- no\n\n# No\n-->\n\n~~~\n# No\n~~~\n\n<p>Yes.</p>\n'],
  ['mdx', "import X from './x'\n\n# Top\n\n{/* no */}\n\n<Note>\nYes.\n</Note>\n"],
  ['rst', 'Top\n===\n\n.. code-block:: sh\n\n   no\n\nYes.\n'],
  ['asciidoc', '= Top\n\n// no\n----\nno\n----\n\nYes.\n'],
  ['text', 'Top\n---\n\nYes.\n'],
])('%s: code and comments are not prose', async (language, text) => {
  expect(await parse(text, language)).toMatchObject([
    { kind: 'heading', text: 'Top' },
    { kind: 'paragraph', text: 'Yes.', section: ['Top'] },
  ]);
});

test('the last row of a long table keeps its heads and its line', async () => {
  const rows = Array.from({ length: 400 }, (_, i) => `| row ${i} | cell ${i} |`);
  const sentences = await parse(['| Name | Use |', '|---|---|', ...rows].join('\n'));
  expect(sentences).toHaveLength(800);
  expect(sentences.at(-1)).toMatchObject({
    quote: 'cell 399',
    startLine: 402,
    table: { row: 'row 399', column: 'Use' },
  });
});

test('a format with no reader is a gap that hides prose', async () => {
  const file = { source: 'SRC-1', path: 'a.org', kind: 'prose', language: 'org', role: 'product', text: 'Hello' };
  expect((await parseProse([file])).gaps).toMatchObject([{ path: 'a.org', hides: { what: 'prose', bytes: 5 } }]);
});

test('every quote stands within its lines, whatever the markup', async () => {
  const marks = [
    '\n',
    '\n\n',
    '# ',
    '- ',
    '> ',
    '**',
    '`',
    '```',
    '| ',
    '|---|',
    '---',
    '<p>',
    '<!--',
    '-->',
    '&lt;',
    '\\',
  ];
  const piece = fc.constantFrom(...marks, 'Word ', 'end. ', '[a](b)', '🙂', '  ');
  const language = fc.constantFrom('markdown', 'rst', 'asciidoc', 'text');
  const property = fc.asyncProperty(
    fc.array(piece, { maxLength: 40, size: 'max' }),
    language,
    async (pieces, format) => {
      const text = pieces.join('');
      for (const { quote, startLine, endLine } of await parse(text, format)) {
        expect(quote).not.toBe('');
        expect(
          text
            .split('\n')
            .slice(startLine - 1, endLine)
            .join('\n'),
        ).toContain(quote);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 400 });
});
