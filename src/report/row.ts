import { type Anchor, type Audit, type Cell, isChannel, type Label, slug } from '../audit/index.ts';
import { CELLS, type CellId } from '../core/index.ts';
import { blocks, code, table, text } from './document/markdown.ts';
import { levelMarks } from './marks.ts';
import { changedFrom, DAGGER, dagger, reviewingModels } from './panel.ts';
import { checkMarks, type Mark, type MarkOptions, markFor, meaningsOf, type RowStatus, statusOf } from './row-marks.ts';
import { distinct, oneLine, series } from './text.ts';
import { beforeReview, overruledNotes, USER_MARK } from './user-review.ts';

/** The survey's columns leave out `S->A`. */
export type Column = Exclude<CellId, 'S->A'>;
export const COLUMNS = CELLS.filter((id) => id !== 'S->A');

export interface Row {
  variant: string;
  system: string;
  domain: string;
  kind: string;
  labels: Record<Column, Label | '?'>;
  /** Only where models were asked: those that answered, and the cells that rest on them. */
  model?: { names: string[]; lone: boolean; cells: Column[] };
  /** The cells that the user's review changed. */
  user?: Column[];
  note?: string;
  /** No code was analysed. Instructions that a host follows can still wire a cell. */
  noCode?: true;
  /** BibTeX keys, parted by commas. */
  cite?: string;
  /** The rest is known only of a row that an audit made. */
  statuses?: Partial<Record<Column, RowStatus>>;
  /** `marks` has the daggers that stand after it. */
  level?: { atLeast: number; marks: string };
  sources?: Pick<Audit['sources'][number], 'id' | 'location' | 'revision' | 'subfolder'>[];
  /** The steps of each cell's best route, or its strongest sentence. */
  evidence?: Partial<Record<Column, Pick<Anchor, 'source' | 'path' | 'startLine' | 'endLine' | 'page'>[]>>;
}

export const SHORT: Partial<Record<CellId, string>> = {
  record: 'Rec.',
  outcome: 'Out.',
  attribution: 'Attr.',
  revision: 'Rev.',
  later_use: 'Use.',
};
export const NO_CODE = 'No code was analysed, so the marks rest on prose and instruction files alone.';
const NO_CODE_ROWS =
  'No code was analysed for a row that says so, and its marks rest on prose and instruction files alone.';
export const ALL_FAILED = 'none: every review failed';
export const LONE = ' (lone review)';

export function heading(column: Column): string {
  return SHORT[column] ?? column;
}

export function byColumn<T>(value: (column: Column) => T): Record<Column, T> {
  return Object.fromEntries(COLUMNS.map((column) => [column, value(column)])) as Record<Column, T>;
}

function groundsOf(audit: Audit): Pick<Row, 'noCode' | 'statuses' | 'level' | 'sources' | 'evidence'> {
  const { cells, coverage, level, sources } = audit;
  // A survey's failed variant has no cells.
  if (cells.length === 0) return {};
  const shown = cells.filter(({ id }) => id !== 'S->A');
  const placesOf = ({ anchors }: Cell['evidence'][number]) =>
    anchors.map(({ source, path, startLine, endLine, page }) => ({
      source,
      path,
      startLine,
      endLine,
      ...(page && { page }),
    }));
  const hasCode = coverage.analysed.some(({ kind }) => kind === 'code');
  return {
    ...(!hasCode && { noCode: true }),
    statuses: Object.fromEntries(shown.map((cell) => [cell.id, statusOf(cell)])),
    level: { atLeast: level.atLeast, marks: levelMarks(audit) },
    sources: sources.map(({ id, location, revision, subfolder }) => ({
      id,
      location,
      revision,
      ...(subfolder && { subfolder }),
    })),
    evidence: Object.fromEntries(shown.flatMap(({ id, evidence: [best] }) => (best ? [[id, placesOf(best)]] : []))),
  };
}

export function rowOf(audit: Audit): Row {
  const { name, domain = '', kind = '', cite, variant } = audit.system;
  const cells = byColumn((column) => audit.cells.find(({ id }) => id === column));
  const before = byColumn((column) => cells[column] && beforeReview(audit, cells[column]));
  const user = COLUMNS.filter((column) => before[column]);
  const modelled = COLUMNS.filter((column) => {
    const cell = cells[column];
    // What the user changed afterwards is not the models' doing.
    return cell && changedFrom(audit, { ...(before[column] ?? cell), evidence: cell.evidence });
  });
  const note = [variant?.note, ...overruledNotes(audit)].filter(Boolean).join(' ');
  return {
    variant: variant?.id ?? slug(name),
    system: name,
    domain,
    kind,
    labels: byColumn((column) => cells[column]?.label ?? '?'),
    ...(audit.panel && { model: { names: reviewingModels(audit.panel), lone: audit.panel.lone, cells: modelled } }),
    ...(user.length > 0 && { user }),
    ...(note && { note }),
    ...(cite && { cite }),
    ...groundsOf(audit),
  };
}

export function markAt({ labels, statuses }: Row, column: Column, options: MarkOptions): Mark {
  return markFor(labels[column], statuses?.[column], options);
}

/** The label that a status gives by itself. `later_use` takes a reported run besides. */
export function impliedLabel(column: Column, status: RowStatus): Label {
  const holds = status === 'wired' || status === 'claimed';
  if (!isChannel(column)) return holds && column !== 'later_use' ? 'stated' : 'not_stated';
  if (holds) return 'reported';
  return status === 'excluded' ? 'absent' : 'insufficient';
}

/** The daggers that stand after a cell's mark. */
export function daggers({ model, user }: Row, column: Column): string {
  return dagger(model?.cells.includes(column)) + (user?.includes(column) ? USER_MARK : '');
}

const notesOf = (rows: Row[]): string[] => distinct(rows.flatMap(({ note }) => note || []));

/** What each row is called where there is no `variant` column: variants of one work must be told apart. */
export function nameRows(rows: Row[]): string[] {
  const variants = new Map<string, number>();
  for (const { system } of rows) variants.set(system, (variants.get(system) ?? 0) + 1);
  return rows.map(({ system, variant, noCode }) => {
    const name = variants.get(system) === 1 ? system : `${system} (${variant})`;
    return noCode ? `${name} (no code)` : name;
  });
}

/** What the daggers and "no code" mean. `name` and `words` put a model's name and an id into the format at hand. */
export function remarks(rows: Row[], name: (model: string) => string, words: (note: string) => string): string[] {
  const panels = rows.flatMap(({ model }) => (model?.cells.length ? model : []));
  const models = series(distinct(panels.flatMap(({ names }) => names)).map(name));
  const lone = rows.filter(({ model }) => model?.lone && model.cells.length > 0).map(({ variant }) => words(variant));
  const all = lone.length === panels.length;
  const some = lone.length > 0 && !all ? ` A lone review stands for ${series(lone)}.` : '';
  return [
    panels.length > 0 && `${DAGGER} Rests on ${all ? 'a lone ' : ''}model review${models && ` by ${models}`}.${some}`,
    rows.some(({ user }) => user?.length) && `${USER_MARK} Changed by the user's review.`,
    rows.some(({ noCode }) => noCode) && (rows.length > 1 ? NO_CODE_ROWS : NO_CODE),
  ].filter((line) => line !== false);
}

/** The lines under a table: the remarks, and the rows' numbered notes. */
export function footnotes(rows: Row[], name: (model: string) => string, words: (note: string) => string): string[] {
  return [...remarks(rows, name, words), ...notesOf(rows).map((note, at) => `Note ${at + 1}: ${words(note)}`)];
}

function grid(rows: Row[], names: string[], options: MarkOptions = {}): string {
  const lines = rows.map((row, at) => [
    text(names[at] ?? row.system),
    text(row.domain),
    ...COLUMNS.map((column) => markAt(row, column, options) + daggers(row, column)),
  ]);
  return table(['System', 'Domain', ...COLUMNS.map(heading)], lines);
}

export function markdownRows(rows: Row[], options: MarkOptions = {}): string {
  checkMarks(options);
  const notes = notesOf(rows);
  const names = nameRows(rows).map((name, at) => {
    const note = rows[at]?.note;
    return note ? `${name} (note ${notes.indexOf(note) + 1})` : name;
  });
  const used = rows.flatMap((row) => COLUMNS.map((column) => markAt(row, column, options)));
  const meanings = meaningsOf(used, options).map((pair) => pair.join(' '));
  // The survey's own format has no legend.
  const legend = options.marks === 'status' && rows.length > 0 && `Marks: ${meanings.join('; ')}.`;
  return `${blocks(grid(rows, names, options), legend, ...footnotes(rows, code, text))}\n`;
}

const headings = (columns: Column[]): string => columns.map(heading).join(', ');

/** Such as `claude-opus-5-6: M->S, Rec.` */
function modelField({ model }: Row): string {
  if (!model) return '';
  if (model.names.length === 0 && model.cells.length === 0) return ALL_FAILED;
  return `${model.names.join(', ')}${model.lone ? LONE : ''}: ${headings(model.cells) || 'no cell'}`;
}

/** Columns beyond the survey's fourteen, each written only if some row fills it. */
const EXTRAS: [name: string, field: (row: Row) => string][] = [
  ['model', modelField],
  ['user', ({ user = [] }) => headings(user)],
  ['note', ({ note = '', noCode }) => (noCode ? `${NO_CODE} ${note}` : note)],
  ['cite', ({ cite = '' }) => cite],
];

/** A spreadsheet runs a field that starts like this unless an apostrophe comes first. Its own apostrophes get one too. */
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

function csvField(value: string): string {
  const field = oneLine(value).replace(FORMULA, "'$&");
  return /[",;]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}

/** A status has its label after it only where that does not follow from it, so that the table reads back whole. */
function wordAt({ labels, statuses }: Row, column: Column, { marks }: MarkOptions): string {
  const [label, status] = [labels[column], statuses?.[column]];
  if (marks !== 'status' || !status) return label;
  return label === impliedLabel(column, status) ? status : `${status} (${label})`;
}

export function csvRows(rows: Row[], options: MarkOptions = {}): string {
  checkMarks(options);
  const extras = EXTRAS.filter(([, field]) => rows.some(field));
  const header = ['variant', 'system', 'domain', 'kind', ...COLUMNS.map(heading), ...extras.map(([name]) => name)];
  const lines = rows.map((row) => [
    ...[row.variant, row.system, row.domain, row.kind],
    ...COLUMNS.map((column) => wordAt(row, column, options)),
    ...extras.map(([, field]) => field(row)),
  ]);
  return [header, ...lines].map((fields) => `${fields.map(csvField).join(',')}\n`).join('');
}

/** The audit's row under its header, with no note. */
export function rowTable(audit: Audit): string {
  const rows = [rowOf(audit)];
  return grid(rows, nameRows(rows));
}

/** The system's row of the survey table, in Markdown, under its header. */
export function renderRow(audit: Audit, options?: MarkOptions): string {
  return markdownRows([rowOf(audit)], options);
}

/** The same row as CSV, with the labels in words. */
export function renderCsv(audit: Audit, options?: MarkOptions): string {
  return csvRows([rowOf(audit)], options);
}
