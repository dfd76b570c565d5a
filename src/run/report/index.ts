import { visible } from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import { runHtml } from './html.ts';
import { runMarkdown } from './markdown.ts';
import { runText } from './text.ts';

const RENDERERS = {
  md: runMarkdown,
  json: (report) => `${visible(JSON.stringify(report, null, 2))}\n`,
  html: runHtml,
  text: runText,
} satisfies Record<string, (report: RunReport) => string>;

/** A run's report, ending in a line feed. `text` is for a terminal. */
export function renderRun(report: RunReport, format: keyof typeof RENDERERS): string {
  return RENDERERS[format](report);
}
