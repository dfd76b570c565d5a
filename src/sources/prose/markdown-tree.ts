import type { Heading, Root, RootContent, Text } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const parser = unified().use(remarkParse).use(remarkGfm).use(remarkFrontmatter).freeze();

/** One line that starts with a letter, or with the marks of a heading. */
const LINE = /^(?:(#{1,6}) +|(?=\p{L}))(\S(?:.*\S)?)$/u;
/** What could start markup within a line, a bare link included. */
const MARKUP = /[\\`*_~[\]<&@#\p{Cc}]|:\/\/|www\./iu;

/** Most headings and many paragraphs are bare words, for which setting remark up costs far more than reading them. */
function bareLine(markup: string): RootContent | undefined {
  const [, marks, value] = LINE.exec(markup) ?? [];
  if (value === undefined || MARKUP.test(value)) return undefined;
  const at = (offset: number) => ({ line: 1, column: offset + 1, offset });
  const end = at(markup.length);
  const text: Text = { type: 'text', value, position: { start: at(markup.length - value.length), end } };
  const line = { children: [text], position: { start: at(0), end } };
  return marks ? { type: 'heading', depth: marks.length as Heading['depth'], ...line } : { type: 'paragraph', ...line };
}

export function parseMarkdown(markup: string): Root {
  const line = bareLine(markup);
  return line ? { type: 'root', children: [line] } : parser.parse(markup);
}
