import { csvRows, markdownRows, type Row, visible } from '../../report/index.ts';
import { countRows } from './counts.ts';
import { latexRows } from './latex.ts';
import { sortRows } from './order.ts';

export type TableFormat = 'md' | 'csv' | 'latex' | 'json';

export function json(value: object): string {
  return `${visible(JSON.stringify(value, null, 2))}\n`;
}

const RENDERERS: Record<TableFormat, (rows: Row[]) => string> = {
  md: markdownRows,
  csv: csvRows,
  latex: latexRows,
  json: (rows) => json({ schemaVersion: 1, rows }),
};

/** The rows in the survey's order. */
export function renderTable(rows: Row[], format: TableFormat): string {
  return RENDERERS[format](sortRows(rows));
}

/** The text of `counts.json`. */
export function renderCounts(rows: Row[]): string {
  return json(countRows(rows));
}
