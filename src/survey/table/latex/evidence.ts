import { COLUMNS, type Column, daggers, locator, nameRows, type Row, remarks } from '../../../report/index.ts';
import { citation, columnName, type LatexOptions, PREAMBLE, raised, tableLabel } from './parts.ts';
import { tex } from './text.ts';

type Place = NonNullable<NonNullable<Row['evidence']>[Column]>[number];

const mono = (text: string): string => `\\texttt{${tex(text)}}`;
const isCommit = (revision: string): boolean => /^[\da-f]{7,64}$/.test(revision);
/** As long as git's own short form in a large repository. */
const short = (revision: string): string => revision.replace(/([\da-f]{12})[\da-f]+$/, '$1');

function sourceLines({ sources = [] }: Row): string[] {
  return sources.map(({ id, location, revision, subfolder }) => {
    const where = mono(location) + (subfolder ? `, folder ${mono(subfolder)}` : '');
    const version = revision && `, ${isCommit(revision) ? 'commit' : 'version'} ${mono(revision)}`;
    return `\\item ${sources.length > 1 ? tex(id) : 'Source'}: ${where}${version}.`;
  });
}

/** A file is named once for steps that follow each other in it. */
function steps(places: Place[]): string {
  const all = places.map((place, at) => {
    const isSame = places[at - 1]?.path === place.path && places[at - 1]?.source === place.source;
    const whole = locator(place);
    return { whole, shown: isSame && place.page === undefined ? whole.slice(place.path.length) : whole };
  });
  return all
    .filter(({ whole }, at) => whole !== all[at - 1]?.whole)
    .map(({ shown }) => mono(shown))
    .join(' $\\to$~');
}

function markLine(row: Row, column: Column): string[] {
  const [places, status] = [row.evidence?.[column], row.statuses?.[column]];
  if (!places || !status) return [];
  const { sources = [] } = row;
  const revisions = sources
    .filter(({ id }) => places.some(({ source }) => source === id))
    .map(({ id, revision }) => [sources.length > 1 && tex(id), mono(short(revision))].filter(Boolean).join(' '));
  const word = (status === 'excluded' ? 'denied' : status) + raised(daggers(row, column));
  return [`\\item \\textbf{${columnName(column)}} ${word} at ${revisions.join(' and ')}: ${steps(places)}`];
}

function entry(row: Row, name: string): string[] {
  const marks = COLUMNS.flatMap((column) => markLine(row, column));
  const none = row.sources ? 'No mark has lines to cite.' : 'No audit stands behind this row.';
  return [
    `\\subsection*{\\raggedright ${tex(name)}${citation(row)}}`,
    '\\begin{list}{}{\\footnotesize\\setlength{\\leftmargin}{1em}\\setlength{\\itemindent}{-1em}%',
    '\\setlength{\\itemsep}{2pt}\\setlength{\\parsep}{0pt}}\\raggedright',
    ...sourceLines(row),
    ...(marks.length > 0 ? marks : [`\\item ${none}`]),
    '\\end{list}',
  ];
}

/** An appendix to `\input`. It is running text, which breaks over columns and pages. */
export function latexEvidence(rows: Row[], options: LatexOptions = {}): string {
  const [names, label] = [nameRows(rows), tableLabel(options)];
  return `${[
    ...PREAMBLE,
    `\\section{Evidence for \\tablename~\\ref{${label}}}\\label{${label}:evidence}`,
    'A wired mark has the main steps of one route through the code. A claimed or denied one has the place of one',
    'sentence. Lines with no file are in the file before them. A cell that is not listed has no evidence to cite.',
    ...remarks(rows, String, String).map((remark) => `\\par{\\raggedright ${tex(remark)}\\par}`),
    ...rows.flatMap((row, at) => entry(row, names[at] ?? row.system)),
  ].join('\n')}\n`;
}
