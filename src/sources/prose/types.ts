import type { SourceFile, Span } from '../../core/index.ts';

export type BlockKind = 'paragraph' | 'list-item' | 'open-task' | 'table-cell' | 'caption' | 'heading';

/** Plain text that remembers, for each UTF-16 unit, the offsets in the file that it came from. */
export interface Located {
  text: string;
  starts: number[];
  ends: number[];
}

interface Setting {
  kind: BlockKind;
  /** What introduces a list: the line before it, or the items that it is nested in. */
  lead?: string;
  /** For a table cell: the first cell of its row, the head of its column, and all the heads. */
  table?: { row: string; column: string; columns: string[] };
}

/** What a reader finds. Sections and sentences are derived from blocks, the same way for every format. */
export interface Block extends Setting {
  content: Located;
  /** For a heading: 1 is outermost. */
  depth?: number;
}

export interface Sentence extends Span, Setting {
  /** Without markup, for matching. */
  text: string;
  /** The source's own characters. */
  quote: string;
  /** The headings above it, outermost first. */
  section: string[];
  /** Sentences of one block share this number. */
  block: number;
}

export interface Document {
  file: SourceFile;
  sentences: Sentence[];
}

/** Says from raw markup whether a stretch is worth parsing. Headings are always parsed. */
export type Wanted = (markup: string) => boolean;

/** Hears of a part that may matter, and is too large to read. */
export type LeaveOut = (reason: string, markup: string) => void;

export type Reader = (text: string, wanted: Wanted, leaveOut: LeaveOut) => Block[];
