import { slug } from '../audit/ids.ts';
import type { Audit, Cell } from '../audit/schema.ts';
import type { CellId } from '../core/cells.ts';
import { table, text } from './markdown/syntax.ts';
import { oneLine } from './text.ts';

/** The survey's columns, which leave out `S->A`. */
const COLUMNS: [CellId, heading: string][] = [
  ['S->M', 'S->M'],
  ['M->A', 'M->A'],
  ['A->S', 'A->S'],
  ['M->S', 'M->S'],
  ['A->M', 'A->M'],
  ['record', 'Rec.'],
  ['outcome', 'Out.'],
  ['attribution', 'Attr.'],
  ['revision', 'Rev.'],
  ['later_use', 'Use.'],
];
const HEADINGS = COLUMNS.map(([, heading]) => heading);

const MARKS = { reported: '●', insufficient: '–', absent: '✕', stated: '■', not_stated: '·', '?': '?' };

function labels({ cells }: Audit): (Cell['label'] | '?')[] {
  return COLUMNS.map(([id]) => cells.find((cell) => cell.id === id)?.label ?? '?');
}

/** The system's row of the survey table, in Markdown, under its header. */
export function renderRow(audit: Audit): string {
  const { name, domain = '' } = audit.system;
  const row = [text(name), text(domain), ...labels(audit).map((label) => MARKS[label])];
  return `${table(['System', 'Domain', ...HEADINGS], [row])}\n`;
}

/** A spreadsheet runs a field that starts like a formula, quoted or not, unless an apostrophe comes first. */
function csvField(value: string): string {
  const field = oneLine(value).replace(/^[=+\-@＝＋－＠]/, "'$&");
  return /[",;]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}

/** The same row as CSV, with the labels in words. */
export function renderCsv(audit: Audit): string {
  const { name, domain = '', kind = '' } = audit.system;
  const header = ['variant', 'system', 'domain', 'kind', ...HEADINGS];
  const row = [slug(name), name, domain, kind, ...labels(audit)];
  return `${header.join(',')}\n${row.map(csvField).join(',')}\n`;
}
