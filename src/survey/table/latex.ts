import {
  COLUMNS,
  type Column,
  DAGGER,
  daggers,
  footnotes,
  heading,
  oneLine,
  type Row,
  rowNames,
  USER_MARK,
} from '../../report/index.ts';

const MARKS: Record<Row['labels'][Column], string> = {
  reported: '$\\bullet$',
  insufficient: '--',
  absent: '$\\times$',
  stated: '$\\blacksquare$',
  not_stated: '$\\cdot$',
  '?': '?',
};

const NAMED: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '"': '\\textquotedbl{}',
  // At the start of a row, these would be read as arguments of the line break before it.
  '[': '{[}',
  '*': '{*}',
};

function tex(source: string): string {
  return oneLine(source)
    .replace(/[\\~^<>|`"[*{}$&#%_]/g, (special) => NAMED[special] ?? `\\${special}`)
    .replace(/([-',])(?=\1)/g, '$1{}');
}

const texDaggers = (text: string): string => text.replaceAll(DAGGER, '\\dag{}').replaceAll(USER_MARK, '\\ddag{}');
const line = (cells: string[]): string => `${cells.join(' & ')} \\\\`;

function cell(row: Row, column: Column): string {
  const after = texDaggers(daggers(row, column));
  return MARKS[row.labels[column]] + (after && `\\textsuperscript{${after}}`);
}

/** A table to `\input`, which may run over several pages. */
export function latexRows(rows: Row[]): string {
  const names = rowNames(rows);
  const body = rows.flatMap((row, at) => [
    ...(at > 0 && rows[at - 1]?.domain !== row.domain ? ['\\midrule'] : []),
    line([
      `\\raggedright ${tex(names[at] ?? row.system)}`,
      tex(row.domain),
      ...COLUMNS.map((column) => cell(row, column)),
    ]),
  ]);
  return [
    '% Needs \\usepackage[T1]{fontenc} and \\usepackage{amssymb,booktabs,longtable}.',
    '% Names outside the Latin script need XeLaTeX or LuaLaTeX, and a font that has them.',
    '\\begingroup\\footnotesize\\setlength{\\tabcolsep}{1.75pt}',
    `\\begin{longtable}{p{0.22\\linewidth}l${'c'.repeat(COLUMNS.length)}}`,
    '\\toprule',
    line(['System', 'Domain', ...COLUMNS.map((column) => heading(column).replace('->', '$\\to$'))]),
    '\\midrule',
    '\\endhead',
    ...body,
    '\\bottomrule',
    '\\end{longtable}',
    ...footnotes(rows, tex, tex).map((note) => `\\noindent ${texDaggers(note)}\\par`),
    '\\endgroup\n',
  ].join('\n');
}
