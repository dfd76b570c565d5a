import { readMarkdown } from './markdown.ts';
import type { Block, LeaveOut, Wanted } from './types.ts';

/** Reads the Markdown cells of a notebook's extracted text, each by itself, as Jupyter shows them. */
export function readNotebook(text: string, wanted: Wanted, leaveOut: LeaveOut): Block[] {
  const blocks: Block[] = [];
  let start = 0;
  for (const cell of text.split(/^(?=# %% cell \d+$)/m)) {
    const head = /^.*\n%%markdown\n/.exec(cell)?.[0].length;
    if (head) {
      const shift = (offset: number): number => offset + start + head;
      for (const { content, ...block } of readMarkdown(cell.slice(head), wanted, leaveOut)) {
        blocks.push({
          ...block,
          content: { ...content, starts: content.starts.map(shift), ends: content.ends.map(shift) },
        });
      }
    }
    start += cell.length;
  }
  return blocks;
}
