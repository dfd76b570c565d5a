import type { Nodes } from 'mdast';
import type { Anchor } from '../../audit/index.ts';
import { parseMarkdown } from '../../sources/index.ts';
import { type Inline, quote } from '../document/tree.ts';
import { shorten } from '../text.ts';

function wordsIn(node: Nodes): string {
  if ('value' in node) return node.value;
  if (!('children' in node)) return ' ';
  const words = node.children.map(wordsIn);
  // That words are struck out is a part of what they say.
  return node.type === 'delete' ? `~~${words.join('')}~~` : words.join(node.type === 'root' ? ' ' : '');
}

/** A prose quote as its own readers see it, without Markdown's marks and addresses. It is still only text. */
export function unmarked({ path, quote: written }: Anchor): string {
  return (/\.(mdx?|markdown)$/i.test(path) && wordsIn(parseMarkdown(written)).trim()) || written;
}

/** Its start, for use within a line. */
export function unmarkedStart(anchor: Anchor, max = 280): Inline {
  return quote(shorten(unmarked(anchor), max));
}
