import { checkMarks, csvRows, markdownRows, type Row, visible } from '../../report/index.ts';
import { countRows } from './counts.ts';
import { latexEvidence } from './latex/evidence.ts';
import type { LatexOptions } from './latex/parts.ts';
import { latexRows } from './latex/table.ts';
import { sortRows } from './order.ts';

export type TableFormat = 'md' | 'csv' | 'latex' | 'latex-evidence' | 'json';
export type TableOptions = LatexOptions;

export function json(value: object): string {
  return `${visible(JSON.stringify(value, null, 2))}\n`;
}

const RENDERERS: Record<TableFormat, (rows: Row[], options: TableOptions) => string> = {
  md: markdownRows,
  csv: csvRows,
  latex: latexRows,
  'latex-evidence': latexEvidence,
  json: (rows) => json({ schemaVersion: 1, rows }),
};

/** The rows in the survey's order. JSON holds both labels and statuses, whatever `marks` says. */
export function renderTable(rows: Row[], format: TableFormat, options: TableOptions = {}): string {
  checkMarks(options);
  return RENDERERS[format](sortRows(rows), options);
}

/** The text of `counts.json`. */
export function renderCounts(rows: Row[]): string {
  return json(countRows(rows));
}
