import { type BodyStyle, isHeading, isNumbered } from './headings.ts';
import { commonest, groupRuns, length } from './runs.ts';
import type { Block, Line } from './types.ts';

export const BULLET = /^(?:[•◦▪●‣∙·\uF0B7\uF0A7]\s*|[-–*]\s+)/;
const ITEM = /^(?:\d{1,2}[.)]|\(\d{1,2}\))\s/;
const CAPTION = /^(?:fig(?:ure|\.)|table|algorithm|listing|图|表)\s*(?:\d+|[IVX]+)\s*(?:[.:：|]|$)/i;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|et al|vs|cf|Fig|Eq|Sec))[.!?:。！？：]["'”’)\]]*$/;

function bodyStyle(lines: Line[]): BodyStyle {
  const size = commonest(lines, (line) => Math.round(line.size * 10) / 10, length) ?? 10;
  const own = lines.filter((line) => Math.abs(line.size - size) < 0.3);
  const steps = own
    .map((line, at) => (line.y - (own[at - 1]?.y ?? line.y)) / size)
    .filter((step) => step > 0.9 && step < 2.5);
  const leading = commonest(steps, (step) => Math.round(step * 20) / 20) ?? 1.2;
  return { size, font: commonest(own, (line) => line.font, length) ?? '', leading };
}

function sameSize(a: { size: number }, b: { size: number }): boolean {
  return Math.abs(a.size - b.size) < 0.06 * b.size;
}

/** Whether the line ran out of room, rather than ending a paragraph. Text may be ragged on the right. */
function isFull({ right, column }: Line): boolean {
  return column.right - right < 0.2 * (column.right - column.left);
}

function follows(line: Line, last: Line, body: BodyStyle): boolean {
  const step = line.y - last.y;
  return line.page === last.page && sameSize(line, last) && step > 0 && step < 1.25 * body.leading * line.size;
}

function continuesParagraph(line: Line, last: Line, body: BodyStyle): boolean {
  if (!follows(line, last, body) || line.isRow || last.isRow) return false;
  // A dash may also start a line in the middle of a sentence.
  if (BULLET.test(line.text) && !/^[-–]/.test(line.text)) return false;
  const isItem = ITEM.test(line.text) || BULLET.test(line.text);
  if (!SENTENCE_END.test(last.text)) return isFull(last) || !isItem;
  return !isItem && isFull(last) && line.left < last.left + 0.6 * line.size;
}

function kindOf(lines: Block['lines'], body: BodyStyle): Block['kind'] | undefined {
  const [first] = lines;
  if (CAPTION.test(first.text)) return 'aside';
  const endsSentence = lines.some(({ text }) => SENTENCE_END.test(text) || /\p{L}{2}[.。] \p{Lu}/u.test(text));
  const isItem = BULLET.test(first.text);
  // Small type that forms no sentence is the inside of a figure or table.
  if (!sameSize(first, body)) return endsSentence || isItem || first.size > body.size ? 'aside' : undefined;
  const resumes = /^\p{Ll}/u.test(first.text) && Math.abs(first.left - first.column.left) < 2;
  const isBroken = /\p{L}-$/u.test(first.text);
  const isText =
    endsSentence || isItem || resumes || isBroken || (isFull(first) && first.left < first.column.left + 4 * first.size);
  return isText && !first.isRow ? 'body' : 'aside';
}

/** Joins the parts of a paragraph that a column's end, a page's end or an aside split. Asides come after it. */
function stitch(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  let open: Block | undefined;
  for (const block of blocks) {
    const [next] = block.lines;
    const last = open?.lines.at(-1);
    const goesOn = last && block.kind === 'body' && !SENTENCE_END.test(last.text) && !BULLET.test(next.text);
    const fills = last && isFull(last) && !ITEM.test(next.text) && joined.at(-1)?.kind !== 'heading';
    if (open && goesOn && (/^\p{Ll}/u.test(next.text) || fills)) {
      open.lines = [...open.lines, ...block.lines];
      continue;
    }
    joined.push(block);
    if (block.kind === 'body') open = block;
    // A heading without a number may be a label in a figure, after which the sentence goes on.
    else if (block.kind === 'heading' && (isNumbered(next) || !last || !isFull(last))) open = undefined;
  }
  return joined;
}

/** Groups lines in reading order into headings, whole paragraphs and asides. */
export function blocksOf(lines: Line[]): Block[] {
  const body = bodyStyle(lines);
  const headings = new Set(
    lines.filter((line, at) => !CAPTION.test(line.text) && isHeading(line, lines[at - 1], body)),
  );
  const groups = groupRuns(lines, (line, last, group) => {
    if (!headings.has(group[0])) return !headings.has(line) && continuesParagraph(line, last, body);
    const wraps = line.font === last.font && (headings.has(line) || line.font !== body.font);
    return wraps && group.length < 3 && follows(line, last, body) && !isNumbered(line);
  });
  return stitch(
    groups.flatMap((group) => {
      const kind = headings.has(group[0]) ? 'heading' : kindOf(group, body);
      return kind ? [{ kind, lines: group }] : [];
    }),
  );
}
