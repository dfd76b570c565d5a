import type { Nodes, Parents, Table } from 'mdast';
import { readEmbeddedHtml } from './embedded-html.ts';
import { withoutExtensions } from './extensions.ts';
import { appendAligned, appendAt, emptyText, squeeze, withoutMarkup } from './located.ts';
import { chunksOf } from './markdown-chunks.ts';
import { oversized } from './markdown-limits.ts';
import { parseMarkdown } from './markdown-tree.ts';
import { tableBlocks } from './table.ts';
import type { Block, LeaveOut, Located, Wanted } from './types.ts';

const LEAD_IN = /^[^\n]{0,200}:[*_]*\s*$|^(\*\*|__)[^\n]{1,80}\1\s*$/;
const CAPTION = /^(?:fig(?:ure|\.)|table)\s*\d+[.:]/i;

interface Page {
  source: string;
  /** Added to an offset in the chunk to give the offset in the file. */
  shift: number;
  blocks: Block[];
}

type Within = Pick<Block, 'kind' | 'lead'>;

function rangeOf(node: Nodes, page: Page): [number, number] {
  return [(node.position?.start.offset ?? 0) + page.shift, (node.position?.end.offset ?? 0) + page.shift];
}

function inlineText(parent: Parents, page: Page, into: Located = emptyText()): Located {
  for (const node of parent.children) {
    const [start, end] = rangeOf(node, page);
    const first = into.text.length;
    if (node.type === 'text' || node.type === 'inlineCode') appendAligned(into, node.value, page.source, start, end);
    else if ('children' in node && node.type !== 'delete') inlineText(node, page, into);
    else appendAt(into, ' ', start, end);
    // A quote takes in the marks around its first and last words, so that it stays balanced.
    if (into.text.length > first) {
      into.starts[first] = start;
      into.ends[into.text.length - 1] = end;
    }
  }
  return into;
}

function readTable(table: Table, page: Page): void {
  // A repeated head has no true offsets, but only its text is used.
  const rows = table.children.map((row) => row.children.map((cell) => inlineText(cell, page)));
  for (const block of tableBlocks(rows)) page.blocks.push(block);
}

/** Skill files and docs pages say what they are for in the `description` of their front matter. */
function readFrontMatter(start: number, end: number, page: Page): void {
  const match = /^(description:[ \t]*(?:[>|][+-]?)?\s*?(?:\n[ \t]+)?["']?)(\S.*(?:\n[ \t]+.+)*)/m.exec(
    page.source.slice(start, end),
  );
  if (!match?.[1]) return;
  const from = start + match.index + match[1].length;
  const content = withoutMarkup(page.source, from, from + (match[2]?.replace(/["']$/, '').length ?? 0), /`/g);
  page.blocks.push({ kind: 'paragraph', content });
}

function readNode(node: Nodes, page: Page, within: Within): void {
  const [start, end] = rangeOf(node, page);
  if (node.type === 'heading') {
    page.blocks.push({ kind: 'heading', depth: node.depth, content: inlineText(node, page) });
  } else if (node.type === 'paragraph') {
    const content = inlineText(node, page);
    page.blocks.push({ ...within, kind: CAPTION.test(content.text) ? 'caption' : within.kind, content });
  } else if (node.type === 'table') readTable(node, page);
  else if (node.type === 'yaml') readFrontMatter(start, end, page);
  else if (node.type === 'html') page.blocks.push(...readEmbeddedHtml(page.source, start, end));
  else if (node.type === 'list') {
    const before = page.blocks.at(-1);
    const introduces = before && before.kind !== 'heading' && before.kind !== 'table-cell';
    const continues = within.kind === 'paragraph' && (before?.kind === 'list-item' || before?.kind === 'open-task');
    const outer = continues ? before?.lead?.split('\n')[0] : undefined;
    const own = introduces && !continues ? leadOf(before, within, page) : outer;
    const lead = within.kind === 'paragraph' ? own : `${within.lead ?? ''}\n${own ?? ''}`;
    for (const item of node.children) {
      const kind = item.checked === false || within.kind === 'open-task' ? 'open-task' : 'list-item';
      for (const child of item.children) readNode(child, page, lead ? { kind, lead } : { kind });
    }
  } else if ('children' in node) for (const child of node.children) readNode(child, page, within);
}

function leadOf({ content }: Block, within: Within, page: Page): string | undefined {
  const markup = page.source.slice(content.starts[0] ?? 0, content.ends.at(-1) ?? 0);
  return within.kind !== 'paragraph' || LEAD_IN.test(markup) ? squeeze(content.text) : undefined;
}

export function readMarkdown(written: string, wanted: Wanted, leaveOut: LeaveOut): Block[] {
  const source = withoutExtensions(written);
  const blocks: Block[] = [];
  let skippedLead: (() => void) | undefined;
  const chunks = chunksOf(source);
  const tooLarge = oversized(source, chunks);
  for (const chunk of chunks) {
    const { start, end, tableHead, hasHeading } = chunk;
    const markup = source.slice(start, end);
    const reason = tooLarge.get(chunk);
    if (reason) {
      if (wanted(markup)) leaveOut(reason, markup);
      skippedLead = undefined;
      blocks.push({ kind: 'paragraph', content: emptyText() });
      continue;
    }
    const read = (): void => {
      const page = { source, shift: start - tableHead.length, blocks };
      // Only the top of a file is front matter; elsewhere `---` is a rule.
      const guard = start > 0 && markup.startsWith('---') ? '\n' : '';
      page.shift -= guard.length;
      readNode(parseMarkdown(guard + tableHead + markup), page, { kind: 'paragraph' });
    };
    if (hasHeading || wanted(markup)) {
      skippedLead?.();
      skippedLead = undefined;
      read();
    } else if (LEAD_IN.test(markup)) skippedLead = read;
    else if (!/^(?:[-*+]|\d+[.)])\s/.test(markup)) {
      // An empty paragraph ends the list or lead-in before it, as the skipped text would have.
      skippedLead = undefined;
      blocks.push({ kind: 'paragraph', content: emptyText() });
    }
  }
  return blocks;
}
