import { isChannel } from '../../../audit/index.ts';
import {
  COLUMNS,
  type Column,
  capitalise,
  distinct,
  MEANING,
  markAt,
  meaningsOf,
  nameRows,
  type Row,
  remarks,
} from '../../../report/index.ts';
import { cellMark, citation, columnName, type LatexOptions, PREAMBLE, raised, SYMBOLS, tableLabel } from './parts.ts';
import { tex } from './text.ts';

interface Named {
  row: Row;
  name: string;
}

const CAPTION = 'Channels between sensing (S), memory (M) and action (A), and steps of improvement, by system.';
const LEVEL =
  '\\emph{Level} (cumulative, and a lower bound). L0:~none of these; L1:~state is used in a later session; ' +
  'L2:~it guides action; L3:~it acts unasked; L4:~it checks outcomes; L5:~it revises itself.';

/** The lines of rows and notes that fit a page beside a caption and a legend, and the characters that fit a line. */
const ROOM = { lines: 32, name: 20, note: 80 };

const line = (cells: string[]): string => `${cells.join(' & ')} \\\\`;
const notesOf = (part: Named[]): string[] => distinct(part.flatMap(({ row }) => row.note || []));

/** A letter that is shown as a code point takes the room of eight. */
const linesOf = (text: string, width: number): number => Math.ceil(text.replace(/[^ -ſ]/gu, '[U+0000]').length / width);

function heightOf(part: Named[]): number {
  const rows = part.map(({ row }) => row);
  const lines = [
    ...part.map(({ row, name }) => linesOf(name + citation(row).replace(/\\cite.*/, '[00]'), ROOM.name)),
    ...distinct(rows.map(({ domain }) => domain)).map((domain) => 1 + linesOf(domain, ROOM.note)),
    ...[...remarks(rows, String, String), ...notesOf(part)].map((note) => linesOf(note, ROOM.note)),
  ];
  return lines.reduce((sum, count) => sum + count, 0);
}

/** `longtable` fails in two columns, so a long table is cut into floats that each fit a page. */
function paginate(rows: Named[]): Named[][] {
  const parts: Named[][] = [[]];
  for (const row of rows) {
    const last = parts.at(-1) ?? [];
    if (last.length === 0 || heightOf([...last, row]) <= ROOM.lines) last.push(row);
    else parts.push([row]);
  }
  return parts;
}

/** A note's letter. One that holds for every row needs none. */
function letterOf(note: string | undefined, part: Named[]): string {
  if (!note || part.every(({ row }) => row.note === note)) return '';
  return raised(String.fromCharCode(97 + notesOf(part).indexOf(note)));
}

function legend(part: Named[], hasLevel: boolean, options: LatexOptions): string[] {
  const rows = part.map(({ row }) => row);
  const used = rows.flatMap((row) => COLUMNS.map((column) => markAt(row, column, options)));
  const marks = meaningsOf(used, options).map(([mark, meaning]) => `${SYMBOLS[mark]}~${meaning}`);
  const meanings = (columns: Column[]): string => columns.map((id) => `${columnName(id)}:~${MEANING[id]}`).join('; ');
  return [
    marks.length > 0 && `\\emph{Marks.} ${marks.join('; ')}.`,
    `\\emph{Channels.} ${meanings(COLUMNS.filter(isChannel))}.`,
    `\\emph{Steps.} ${meanings(COLUMNS.filter((id) => !isChannel(id)))}.`,
    hasLevel && LEVEL,
    ...remarks(rows, String, String).map(tex),
    ...notesOf(part).map((note) => `${letterOf(note, part) || '\\emph{All rows.}'} ${tex(note)}`),
  ].flatMap((text) => (text ? `${text}\\par` : []));
}

function tabular(part: Named[], hasLevel: boolean, options: LatexOptions): string[] {
  const header = ['System', ...COLUMNS.map(columnName), ...(hasLevel ? ['Level'] : [])];
  const body = part.flatMap(({ row, name }, at) => {
    const opens = part[at - 1]?.row.domain !== row.domain;
    // A cell with a width of its own would take the space that belongs between the columns.
    const domain = `\\rlap{\\parbox[t]{\\linewidth}{\\raggedright\\strut\\emph{${tex(capitalise(row.domain))}}\\strut}}`;
    const level = row.level ? `L${row.level.atLeast}${raised(row.level.marks)}` : SYMBOLS['?'];
    return [
      ...(opens && at > 0 ? ['\\addlinespace'] : []),
      ...(opens && row.domain ? [line([`\\multicolumn{1}{@{}l}{${domain}}`])] : []),
      line([
        `\\raggedright ${tex(name)}${letterOf(row.note, part)}${citation(row)}`,
        ...COLUMNS.map((column) => cellMark(row, column, options)),
        ...(hasLevel ? [level] : []),
      ]),
    ];
  });
  return [
    `\\begin{tabular*}{\\linewidth}{@{}p{0.25\\linewidth}@{\\extracolsep{\\fill}}${'c'.repeat(header.length - 1)}@{}}`,
    '\\toprule',
    line(['', '\\multicolumn{5}{c}{Channels}', '\\multicolumn{5}{c}{Steps}']),
    '\\cmidrule(lr){2-6}\\cmidrule(lr){7-11}',
    line(header),
    '\\midrule',
    ...body,
    '\\bottomrule',
    '\\end{tabular*}',
  ];
}

/** A table to `\input`, as wide as the page in one column or two. */
export function latexRows(rows: Row[], options: LatexOptions = {}): string {
  const names = nameRows(rows);
  const hasLevel = rows.some(({ level }) => level);
  const caption = `\\caption{${tex(options.caption ?? CAPTION)}}\\label{${tableLabel(options)}}`;
  const floats = paginate(rows.map((row, at) => ({ row, name: names[at] ?? row.system }))).flatMap((part, at) => [
    '\\begin{table*}[tp]',
    at === 0 ? caption : `{\\centering\\tablename~\\ref{${tableLabel(options)}} (continued)\\par}`,
    '\\smallskip\\footnotesize\\setlength{\\tabcolsep}{1pt}\\setlength{\\parindent}{0pt}',
    ...tabular(part, hasLevel, options),
    '\\par\\smallskip\\raggedright',
    ...legend(part, hasLevel, options),
    '\\end{table*}',
  ]);
  return `${[...PREAMBLE, ...floats].join('\n')}\n`;
}
