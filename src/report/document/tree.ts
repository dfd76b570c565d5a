import type { CellId } from '../../core/index.ts';

/** Markup that is safe to put in a page as it is. Other formats leave it out. */
export class Html {
  readonly type = 'markup';
  constructor(readonly markup: string) {}
}

/** `false` and `undefined` give nothing, so that a part can stand behind `&&`. */
type Parts<Node> = Node | Html | false | undefined | Parts<Node>[];

interface Figure<Otherwise> {
  type: 'figure';
  draw: () => Content;
  otherwise?: Otherwise;
}

/** A string is always text, whoever wrote it. A `look` names classes of the page's style sheets. */
export type Inline = Parts<string | number | Span>;
export type Block = Parts<Box>;
export type Content = Parts<string | number | Span | Box>;

type Span =
  | { type: 'code' | 'quote' | 'sentence'; text: string }
  | { type: 'strong'; content: Inline }
  | { type: 'styled'; look: string; content: Inline }
  | { type: 'place'; text: string; url?: string }
  | { type: 'cell'; id: CellId; address: string }
  | Figure<Inline>;

type Box =
  | Section
  | List
  | { type: 'paragraph'; content: Inline; look?: string }
  | { type: 'fields'; pairs: [name: string, value: Inline][] }
  | { type: 'grid'; headings: string[]; rows: Inline[][]; look: string }
  | { type: 'listing'; text: string }
  | { type: 'passage'; title: string; text: string }
  | { type: 'group'; look: string; content: Block }
  | Figure<Block>;

export interface Section {
  type: 'section';
  title: Inline;
  content: Block;
  address?: string;
  /** It stays out of the outline of a Markdown report. */
  minor?: boolean;
  fold?: 'open' | 'closed';
}

export interface List {
  type: 'list';
  items: Inline[];
  /** How many items are shown. A page folds the rest away, and other formats count them. */
  most?: number;
  ordered?: boolean;
  look?: string;
}

/** A report that is a whole file. */
export interface Report {
  of: 'run' | 'trace';
  name: string;
  lead: Block;
  body: Block;
}

export const code = (text: string): Inline => ({ type: 'code', text });
export const quote = (text: string): Inline => ({ type: 'quote', text });
/** A sentence of ours that holds the code's names between backticks. */
export const sentence = (text: string): Inline => ({ type: 'sentence', text });
export const strong = (content: Inline): Inline => ({ type: 'strong', content });
export const styled = (look: string, content: Inline): Inline => ({ type: 'styled', look, content });

export function phrase(pieces: TemplateStringsArray, ...values: Inline[]): Inline {
  return pieces.map((piece, index) => [piece, values[index]]);
}

export function joined(items: Inline[], separator: Inline = ', '): Inline {
  const shown = items.filter((item) => item !== false && item !== undefined && item !== '');
  return shown.map((item, index) => [index > 0 && separator, item]);
}

/** "a, b and c", or "a, b and 4 more". */
export function listed(items: Inline[], max = items.length): Inline {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : items;
  return shown.length > 1 ? [joined(shown.slice(0, -1)), ' and ', shown.at(-1)] : shown;
}

export const paragraph = (content: Inline, look?: string): Block => ({ type: 'paragraph', content, look });
export const note = (content: Inline): Block => paragraph(content, 'note');
export const callout = (content: Inline): Block => paragraph(content, 'callout');
export const group = (look: string, ...content: Block[]): Block => ({ type: 'group', look, content });
export const section = (title: Inline, ...content: Block[]): Section => ({ type: 'section', title, content });
export const topic = (title: Inline, ...content: Block[]): Section => ({ ...section(title, content), minor: true });
export const folded = (title: Inline, ...content: Block[]): Section => ({ ...topic(title, content), fold: 'closed' });
/** Lines that keep their columns. */
export const listing = (text: string): Block => ({ type: 'listing', text });
/** Someone's words, with their line breaks. */
export const passage = (title: string, text: string): Block => ({ type: 'passage', title, text });

export function list(items: Inline[], options: Omit<List, 'type' | 'items'> = {}): Block {
  return items.length > 0 && { type: 'list', items, ...options };
}

/** Leaves out the names that have no value. */
export function fields(pairs: [name: string, value: Inline][]): Block {
  return { type: 'fields', pairs: pairs.filter(([, value]) => value) };
}

/** A table. The first value of a row names it. */
export function grid(headings: string[], rows: Inline[][], look = 'table'): Block {
  return { type: 'grid', headings, rows, look };
}

/** What only a page can show, and what stands for it in other formats. */
export function figure<Otherwise = undefined>(draw: () => Content, otherwise?: Otherwise): Figure<Otherwise> {
  return { type: 'figure', draw, otherwise };
}

/** The nodes in order, for a format that has no figures, groups or looks. */
export function flatten(content: Content): (string | Exclude<Span | Box, { type: 'figure' | 'group' }>)[] {
  if (content === false || content === undefined || content instanceof Html) return [];
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (typeof content !== 'object') return [String(content)];
  if (content.type === 'figure') return flatten(content.otherwise);
  return content.type === 'group' ? flatten(content.content) : [content];
}

/** The items of a list, for a format that cannot fold. */
export function shownItems({ items, most = items.length }: List): Inline[] {
  return items.length > most ? [...items.slice(0, most), `${items.length - most} more in the JSON.`] : items;
}
