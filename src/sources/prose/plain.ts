import { type Line, linesOf, squeeze, withoutMarkup } from './located.ts';
import { tableAt } from './plain-tables.ts';
import { tableBlocks } from './table.ts';
import type { Block, BlockKind, Wanted } from './types.ts';

export type Dialect = 'text' | 'rst' | 'asciidoc';

const UNDERLINE = /^([=~^*#"+`-])\1{2,}\s*$/;
const TITLE = /^(={1,6}|#{1,6})\s+(?=\S)/;
const BULLET = /^\s*(?:[-*+•]+|\d+[.)])\s+(\[[ xX]\]\s+)?/;
const INLINE_MARKUP =
  /:\w+:(?=`)|<https?:[^<>]*>|`+_{0,2}|\*\*?|\b(?:https?|link|xref):[^\s[]{1,300}\[|(?<=\w)\](?<!\d\])|^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): |^\s*\.\. [\w-]+::/g;
const RST_ADMONITION =
  /^\s*\.\. (?:note|tip|warning|important|hint|caution|attention|danger|admonition|topic|tab|tab-set|tab-item|grid|grid-item-card|card|dropdown|container|only|figure|table|list-table)::/;
const RST_OPTION = /^\s+:[\w-]+:(?:\s|$)|^\s*\.\. (?:figure|container|only)::/;

/** Blanks the lines that are code, comments or directives. */
function proseLines(source: string, dialect: Dialect): Line[] {
  const fences = dialect === 'asciidoc' ? /^(?:```|-{4,}$|\.{4,}$|\/{4,}$)/ : /^```(?!`)/;
  let fence: string | undefined;
  let inDoctest = false;
  let literalIndent: number | undefined;
  return linesOf(source).map((line) => {
    const { text } = line;
    const blank = { ...line, text: '' };
    const mark = fences.exec(text.trim())?.[0];
    if (fence || mark) {
      fence = mark === fence ? undefined : (fence ?? mark);
      return blank;
    }
    if (dialect === 'asciidoc') return /^(?:\/\/|:[\w-]+:|\[.*\]$|\w+::\S*\[)/.test(text) ? blank : line;
    if (dialect !== 'rst') return line;
    const indent = text.search(/\S/);
    inDoctest &&= indent >= 0;
    if (indent < 0 || (literalIndent !== undefined && indent > literalIndent)) return blank;
    literalIndent = undefined;
    inDoctest ||= text.startsWith('>>>', indent);
    if (inDoctest || RST_OPTION.test(text)) return blank;
    if (RST_ADMONITION.test(text)) return line;
    const directive = /^\s*\.\.(?:\s|$)/.test(text);
    if (directive || text.trimEnd().endsWith('::')) literalIndent = indent;
    return directive ? blank : line;
  });
}

/** Reads headings, list items, paragraphs and tables. */
export function readPlain(source: string, wanted: Wanted, dialect: Dialect): Block[] {
  const blocks: Block[] = [];
  const lines = proseLines(source, dialect);
  const underlines: string[] = [];
  let open: { kind: BlockKind; start: number; end: number } | undefined;
  let lead: string | undefined;
  let tableEnd = 0;
  const close = (): void => {
    if (!open) return;
    const markup = source.slice(open.start, open.end);
    if (wanted(markup)) {
      const content = withoutMarkup(source, open.start, open.end, INLINE_MARKUP);
      blocks.push({ kind: open.kind, content, ...(lead && open.kind !== 'paragraph' && { lead }) });
    }
    if (open.kind === 'paragraph') lead = /^.{1,200}:\**$/.exec(squeeze(markup))?.[0];
    open = undefined;
  };
  for (const [index, { text, start, end }] of lines.entries()) {
    if (index < tableEnd) continue;
    const table = tableAt(lines, index);
    if (table) {
      close();
      for (const block of tableBlocks(table.rows)) blocks.push(block);
      tableEnd = table.next;
      continue;
    }
    const title = TITLE.exec(text);
    const underline = open ? undefined : UNDERLINE.exec(lines[index + 1]?.text ?? '')?.[1];
    const bullet = BULLET.exec(text);
    if (!text.trim() || UNDERLINE.test(text)) close();
    else if (title || underline) {
      close();
      lead = undefined;
      if (underline && !underlines.includes(underline)) underlines.push(underline);
      const depth = title?.[1]?.length ?? underlines.indexOf(underline ?? '') + 1;
      const content = withoutMarkup(source, start + (title?.[0].length ?? 0), end, INLINE_MARKUP);
      blocks.push({ kind: 'heading', depth, content });
    } else if (bullet) {
      close();
      open = { kind: bullet[1]?.startsWith('[ ]') ? 'open-task' : 'list-item', start: start + bullet[0].length, end };
    } else open = { kind: open?.kind ?? 'paragraph', start: open?.start ?? start, end };
  }
  close();
  return blocks;
}
