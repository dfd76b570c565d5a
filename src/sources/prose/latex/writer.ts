import { appendAt, emptyText, squeeze } from '../located.ts';
import { tableBlocks } from '../table.ts';
import type { Block, BlockKind, Located } from '../types.ts';

/** Gathers the blocks of one file. */
export class Writer {
  readonly blocks: Block[] = [];
  content = emptyText();
  /** For each open list, what introduces it. */
  readonly leads: string[];
  table?: { rows: Located[][]; level: number; inner: number };

  constructor(leads: string[] = []) {
    this.leads = [...leads];
  }

  write(text: string, start: number, end: number): void {
    appendAt(this.content, text, start, end);
  }

  private cut(): Located {
    const { content } = this;
    this.content = emptyText();
    return content;
  }

  endBlock(kind: BlockKind = this.leads.length ? 'list-item' : 'paragraph', depth?: number): void {
    if (this.table && kind !== 'caption') return;
    const content = this.cut();
    const lead = this.leads.join('\n').trim();
    if (content.text.trim()) this.blocks.push({ kind, content, ...(depth && { depth }), ...(lead && { lead }) });
  }

  /** Sets a heading where the text that follows belongs, though it does not stand in this file. */
  inherit(title: string, depth: number): void {
    this.blocks.push({ kind: 'heading', depth, content: { ...emptyText(), text: title } });
  }

  openList(): void {
    this.endBlock();
    const before = this.blocks.at(-1);
    const text = before && before.kind !== 'heading' ? squeeze(before.content.text) : '';
    this.leads.push(
      text.endsWith(':')
        ? (text
            .slice(-200)
            .split(/\. (?=[A-Z])/)
            .at(-1) ?? '')
        : '',
    );
  }

  endCell(endsRow: boolean): void {
    this.table?.rows.at(-1)?.push(this.cut());
    if (endsRow) this.table?.rows.push([]);
  }

  endTable(): void {
    if (!this.table) return;
    this.endCell(false);
    for (const block of tableBlocks(this.table.rows)) this.blocks.push(block);
    this.table = undefined;
  }
}
