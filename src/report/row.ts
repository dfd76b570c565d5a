import { slug } from '../audit/ids.ts';
import type { Panel } from '../audit/schema/panel.ts';
import type { Audit, Cell } from '../audit/schema.ts';
import type { CellId } from '../core/cells.ts';
import { code, table, text } from './markdown/syntax.ts';
import { changedFrom, DAGGER, dagger, reviewingModels } from './panel.ts';
import { oneLine, series } from './text.ts';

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

/** For each column, whether its cell rests on models. */
function modelled(audit: Audit): boolean[] {
  return COLUMNS.map(([id]) => audit.cells.some((cell) => cell.id === id && changedFrom(audit, cell)));
}

/** The row under its header, with no note. */
export function rowTable(audit: Audit): string {
  const { name, domain = '' } = audit.system;
  const marked = modelled(audit);
  const row = [text(name), text(domain), ...labels(audit).map((label, at) => MARKS[label] + dagger(marked[at]))];
  return table(['System', 'Domain', ...HEADINGS], [row]);
}

/** The system's row of the survey table, in Markdown, under its header. */
export function renderRow(audit: Audit): string {
  const { panel } = audit;
  if (!panel || !modelled(audit).includes(true)) return `${rowTable(audit)}\n`;
  const models = series(reviewingModels(panel).map(code));
  return `${rowTable(audit)}\n\n${DAGGER} Rests on ${panel.lone ? 'a lone ' : ''}model review by ${models}.\n`;
}

/** Such as `claude-opus-5-6: M->S, Rec.` */
function modelField(audit: Audit, panel: Panel): string {
  const models = reviewingModels(panel);
  if (models.length === 0) return 'none: every review failed';
  const marked = modelled(audit);
  return `${models.join(', ')}: ${HEADINGS.filter((_, at) => marked[at]).join(', ') || 'no cell'}`;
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
  if (audit.panel) {
    header.push('model');
    row.push(modelField(audit, audit.panel));
  }
  return `${header.join(',')}\n${row.map(csvField).join(',')}\n`;
}
