import { type Audit, type Label, slug } from '../audit/index.ts';
import { CELLS, type CellId } from '../core/index.ts';
import { blocks, code, table, text } from './document/markdown.ts';
import { changedFrom, DAGGER, dagger, reviewingModels } from './panel.ts';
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
}

export const SHORT: Partial<Record<CellId, string>> = {
  record: 'Rec.',
  outcome: 'Out.',
  attribution: 'Attr.',
  revision: 'Rev.',
  later_use: 'Use.',
};
export const MARKS = { reported: '●', insufficient: '–', absent: '✕', stated: '■', not_stated: '·', '?': '?' };
export const ALL_FAILED = 'none: every review failed';
export const LONE = ' (lone review)';

export function heading(column: Column): string {
  return SHORT[column] ?? column;
}

export function byColumn<T>(value: (column: Column) => T): Record<Column, T> {
  return Object.fromEntries(COLUMNS.map((column) => [column, value(column)])) as Record<Column, T>;
}

export function rowOf(audit: Audit): Row {
  const { name, domain = '', kind = '', variant } = audit.system;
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
  };
}

/** The daggers that stand after a cell's mark. */
export function daggers({ model, user }: Row, column: Column): string {
  return dagger(model?.cells.includes(column)) + (user?.includes(column) ? USER_MARK : '');
}

const notesOf = (rows: Row[]): string[] => distinct(rows.flatMap(({ note }) => note || []));

/** What each row is called where there is no `variant` column: variants of one work must be told apart. */
export function rowNames(rows: Row[]): string[] {
  const notes = notesOf(rows);
  const variants = new Map<string, number>();
  for (const { system } of rows) variants.set(system, (variants.get(system) ?? 0) + 1);
  return rows.map(({ system, variant, note }) => {
    const name = variants.get(system) === 1 ? system : `${system} (${variant})`;
    return note ? `${name} (note ${notes.indexOf(note) + 1})` : name;
  });
}

/** The lines under a table. `name` and `words` put a model's name and a note into the format at hand. */
export function footnotes(rows: Row[], name: (model: string) => string, words: (note: string) => string): string[] {
  const panels = rows.flatMap(({ model }) => (model?.cells.length ? model : []));
  const models = series(distinct(panels.flatMap(({ names }) => names)).map(name));
  const lone = rows.filter(({ model }) => model?.lone && model.cells.length > 0).map(({ variant }) => words(variant));
  const all = lone.length === panels.length;
  const some = lone.length > 0 && !all ? ` A lone review stands for ${series(lone)}.` : '';
  return [
    panels.length > 0 && `${DAGGER} Rests on ${all ? 'a lone ' : ''}model review${models && ` by ${models}`}.${some}`,
    rows.some(({ user }) => user?.length) && `${USER_MARK} Changed by the user's review.`,
    ...notesOf(rows).map((note, at) => `Note ${at + 1}: ${words(note)}`),
  ].filter((line) => line !== false);
}

function grid(rows: Row[], names: string[]): string {
  const lines = rows.map((row, at) => [
    text(names[at] ?? row.system),
    text(row.domain),
    ...COLUMNS.map((column) => MARKS[row.labels[column]] + daggers(row, column)),
  ]);
  return table(['System', 'Domain', ...COLUMNS.map(heading)], lines);
}

export function markdownRows(rows: Row[]): string {
  return `${blocks(grid(rows, rowNames(rows)), ...footnotes(rows, code, text))}\n`;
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
  ['note', ({ note = '' }) => note],
];

/** A spreadsheet runs a field that starts like this unless an apostrophe comes first. Its own apostrophes get one too. */
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

function csvField(value: string): string {
  const field = oneLine(value).replace(FORMULA, "'$&");
  return /[",;]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}

export function csvRows(rows: Row[]): string {
  const extras = EXTRAS.filter(([, field]) => rows.some(field));
  const header = ['variant', 'system', 'domain', 'kind', ...COLUMNS.map(heading), ...extras.map(([name]) => name)];
  const lines = rows.map((row) => [
    ...[row.variant, row.system, row.domain, row.kind],
    ...COLUMNS.map((column) => row.labels[column]),
    ...extras.map(([, field]) => field(row)),
  ]);
  return [header, ...lines].map((fields) => `${fields.map(csvField).join(',')}\n`).join('');
}

/** The audit's row under its header, with no note. */
export function rowTable(audit: Audit): string {
  return grid([rowOf(audit)], [audit.system.name]);
}

/** The system's row of the survey table, in Markdown, under its header. */
export function renderRow(audit: Audit): string {
  return markdownRows([rowOf(audit)]);
}

/** The same row as CSV, with the labels in words. */
export function renderCsv(audit: Audit): string {
  return csvRows([rowOf(audit)]);
}
