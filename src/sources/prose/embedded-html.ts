import { withoutMarkup } from './located.ts';
import type { Block, BlockKind } from './types.ts';

const BOUNDARY =
  /<!--[\s\S]*?(?:-->|$)|<(pre|script|style|svg)\b[\s\S]*?(?:<\/\1>|$)|<(\/?)(p|div|h[1-6]|li|ul|ol|table|tr|td|th|details|summary|figcaption|blockquote)\b[^<>]*>|\n(?=\s*[-*+] )/gi;
const INLINE_MARKUP = /<\/?[a-z][^<>]*>|&#?\w+;|\*\*|`/gi;
const KINDS: Record<string, BlockKind> = { li: 'list-item', figcaption: 'caption' };

/** The prose in a block of HTML or JSX within Markdown. These are seldom whole elements, so no tree is built. */
export function readEmbeddedHtml(source: string, start: number, end: number): Block[] {
  const blocks: Block[] = [];
  let at = start;
  let tag = '';
  const flush = (stop: number): void => {
    const content = withoutMarkup(source, at, stop, INLINE_MARKUP);
    if (!content.text.trim()) return;
    if (/^h\d$/.test(tag)) blocks.push({ kind: 'heading', depth: Number(tag[1]), content });
    else if (/^\s*[-*+] \[ \]/.test(content.text)) blocks.push({ kind: 'open-task', content });
    else blocks.push({ kind: KINDS[tag] ?? 'paragraph', content });
  };
  for (const match of source.slice(start, end).matchAll(BOUNDARY)) {
    flush(start + match.index);
    at = start + match.index + match[0].length;
    tag = match[2] ? '' : (match[3] ?? '').toLowerCase();
  }
  flush(end);
  return blocks;
}
