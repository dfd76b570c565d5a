import { linesOf } from './located.ts';

/** A stretch of Markdown that parses alone as it would in its page. */
export interface Chunk {
  start: number;
  end: number;
  /** For the later rows of a table: its head and delimiter rows, to be parsed in front of them. */
  tableHead: string;
  hasHeading: boolean;
}

const FENCE = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^ {0,3}#{1,6}(?:\s|$)/;
const OTHER_HEADING = /^ {0,3}(?:=+|-+)\s*$|<h[1-6][\s>]/i;
const DELIMITER_ROW = /^(?=.*\|)(?=.*--)[\s|:-]+$/;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;
const FRONT_MATTER = /^---[ \t]*\n[\s\S]*?\n---[ \t]*(?:\n|$)/;
const RAW_OPENER = /^\s*(?:<!--|\{\/\*|<(pre|script|style)\b)/i;
/** remark is quadratic in the length of a list or table, so they are cut at a row or item past this size. */
const SOFT_LIMIT = 2000;
const HARD_LIMIT = 20_000;

function rawCloser(line: string): RegExp | undefined {
  const opener = RAW_OPENER.exec(line);
  if (!opener) return undefined;
  if (opener[1]) return new RegExp(`</${opener[1]}>`, 'i');
  return opener[0].endsWith('*') ? /\*\/\}/ : /-->/;
}

/** Cuts at headings and between top-level blocks. Code fences and comments of many lines are left out. */
export function chunksOf(source: string): Chunk[] {
  const chunks: Chunk[] = [];
  const bodyStart = FRONT_MATTER.exec(source)?.[0].length ?? 0;
  if (bodyStart) chunks.push({ start: 0, end: bodyStart, tableHead: '', hasHeading: false });
  let open: Chunk | undefined;
  let closer: RegExp | undefined;
  let nested = false;
  let tableHead = '';
  let previous = '';
  for (const { text, start, end } of linesOf(source)) {
    if (start < bodyStart) continue;
    if (closer) {
      if (open && nested) open.end = end;
      if (closer.test(text)) closer = undefined;
      continue;
    }
    const fence = FENCE.exec(text)?.[1];
    const raw = rawCloser(text);
    if (fence || (raw && !raw.test(text))) {
      closer = fence ? new RegExp(`^[\\s>]*${fence}${fence.charAt(0)}*\\s*$`) : raw;
      // A fence inside a list item stays, or the item's later paragraphs would read as indented code.
      nested = open !== undefined && /^[^`~<{]/.test(text);
      if (open && nested) open.end = end;
      else open = undefined;
      tableHead = '';
      continue;
    }
    const heading = HEADING.test(text);
    if (heading || !text.trim()) tableHead = '';
    if (text.trim()) {
      const size = open ? start - open.start : 0;
      const afterBreak = /^\S/.test(text) && (!previous.trim() || HEADING.test(previous));
      const cut = size > SOFT_LIMIT && (tableHead !== '' || (ITEM.test(text) && /^\S/.test(text)));
      if (!open || heading || afterBreak || cut || size > HARD_LIMIT) {
        open = { start, end, tableHead, hasHeading: false };
        chunks.push(open);
      }
      open.end = end;
      open.hasHeading ||= heading || OTHER_HEADING.test(text);
      if (!tableHead && DELIMITER_ROW.test(text)) tableHead = `${previous}\n${text}\n`;
    }
    previous = text;
  }
  return chunks;
}
