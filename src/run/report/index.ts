import { reportMarkdown, reportPage, toPlain, visible } from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import { runDocument, runSummary } from './document.ts';

const RENDERERS = {
  md: (report) => reportMarkdown(runDocument(report)),
  json: (report) => `${visible(JSON.stringify(report, null, 2))}\n`,
  html: (report) => reportPage(runDocument(report)),
  text: (report) => toPlain(runSummary(report)),
} satisfies Record<string, (report: RunReport) => string>;

/** A run's report, ending in a line feed. `text` is for a terminal. */
export function renderRun(report: RunReport, format: keyof typeof RENDERERS): string {
  return RENDERERS[format](report);
}
