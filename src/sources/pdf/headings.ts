import type { Block, Line } from './types.ts';

/** The look of most of the text. */
export interface BodyStyle {
  size: number;
  font: string;
  /** From one baseline to the next, as a multiple of the size. */
  leading: number;
}

const NUMBER =
  /^(?:(\d{1,2}(?:\.\d{1,2}){0,3})\.?|([IVX]{1,5})\.|([A-H](?:\.\d{1,2})+\.?|[A-H]\.))\s+(?=[\p{Lu}\p{Lo}])/u;
const USUAL =
  /^(abstract|introduction|background|related works?|methods?|conclusions?|discussion|limitations|future work|acknowledge?ments?|ethics statement|appendix|appendices|摘\s*要)$/i;
const REFERENCES =
  /^([\dIVX]+\.?\s+)?(references( and notes)?|bibliography|works cited|literature cited|参\s*考\s*文\s*献)[:：]?$/i;
const APPENDIX = /^([A-H](\.\d+)*\.?\s|appendi|supplement|附录)|checklist/i;

export function isHeading(line: Line, above: Line | undefined, body: BodyStyle): boolean {
  const { text, size, font } = line;
  if (line.isRow || text.length > 120 || size < 0.75 * body.size || !/\p{L}{2}/u.test(text)) return false;
  if ((USUAL.test(text) || REFERENCES.test(text)) && !/^\p{Ll}/u.test(text)) return true;
  if (/[.,;。]$/.test(text)) return false;
  if (size > 1.14 * body.size) return true;
  const isCapitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  const isApart = above?.column !== line.column || line.y - above.y > 1.15 * body.leading * body.size;
  const standsOut = isCapitals || (font !== body.font && size > 0.95 * body.size);
  if (!isApart || !standsOut) return false;
  const isShort = line.right < line.column.right - 3 * size && Math.abs(line.left - line.column.left) < 2;
  return NUMBER.test(text) || (isShort && /^\p{Lu}[^.:=]*$/u.test(text));
}

export function isNumbered({ text }: Line): boolean {
  return NUMBER.test(text);
}

/** Gives each heading its depth: by its number, or in a document without numbers by its size. */
export function depthsOf(blocks: Block[]): (heading: Line) => number {
  const headings = blocks.filter(({ kind }) => kind === 'heading').map(({ lines }) => lines[0]);
  const sizes = [...new Set(headings.map(({ size }) => Math.round(size)))].sort((a, b) => b - a);
  const hasNumbers = headings.filter(isNumbered).length >= 2;
  return (heading) => {
    const rank = sizes.indexOf(Math.round(heading.size)) + 1;
    if (!hasNumbers) return Math.min(6, rank);
    const [, digits, roman, letter] = NUMBER.exec(heading.text) ?? [];
    if (digits) return 1 + digits.split('.').length;
    if (roman || USUAL.test(heading.text)) return 2;
    if (letter) return 3;
    // Large type in a figure must not end the section that it stands in.
    return heading === headings[0] ? 1 : 6;
  };
}

/** Leaves out the references and the appendices after them. In a book, the next chapter is read again. */
export function withoutReferences(blocks: Block[]): Block[] {
  const kept: Block[] = [];
  let references: Line | undefined;
  for (const block of blocks) {
    const [line] = block.lines;
    if (block.kind === 'heading') {
      if (references && APPENDIX.test(line.text)) break;
      if (REFERENCES.test(line.text)) references = line;
      else if (references && line.size > references.size - 0.5) references = undefined;
    }
    if (!references) kept.push(block);
  }
  return kept;
}
