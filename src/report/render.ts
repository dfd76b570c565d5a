import type { Audit } from '../audit/index.ts';
import { InputError } from '../core/index.ts';
import { checkMarks, type MarkOptions } from './row-marks.ts';

export const FORMATS = ['md', 'json', 'row', 'csv', 'review', 'html', 'sarif', 'parts'] as const;
export const REPORTS = ['epistemic', 'runtime'] as const;

export type Format = (typeof FORMATS)[number];

export interface RenderOptions extends MarkOptions {
  /** The default is `md`. */
  format?: Format;
  /** Which report `md` is. The default is `epistemic`. */
  report?: (typeof REPORTS)[number];
  /** Brings every route, claim and part into `md`, which by default is kept short enough to forward. */
  full?: boolean;
}

type Loader = () => Promise<(audit: Audit, options: RenderOptions) => string>;

const RENDERERS: Record<Format | 'runtime', Loader> = {
  md: async () => (await import('./markdown/index.ts')).renderMarkdown,
  runtime: async () => (await import('./runtime/index.ts')).renderRuntime,
  json: async () => (await import('./json.ts')).renderJson,
  row: async () => (await import('./row.ts')).renderRow,
  csv: async () => (await import('./row.ts')).renderCsv,
  review: async () => (await import('./review.ts')).renderReview,
  html: async () => (await import('./html/index.ts')).renderHtml,
  parts: async () => (await import('./parts-file.ts')).renderParts,
  sarif: async () => (await import('./sarif/index.ts')).renderSarif,
};

/** Throws where `render` would refuse the options. JSON holds both reports, so it goes with either. */
export function checkRenderOptions({ format = 'md', report = 'epistemic', marks }: RenderOptions): void {
  if (!FORMATS.includes(format)) throw new InputError(`${format} is no format. Use one of ${FORMATS.join(', ')}.`);
  if (!REPORTS.includes(report)) throw new InputError(`${report} is no report. Use ${REPORTS.join(' or ')}.`);
  checkMarks({ marks });
  if (marks === 'status' && format !== 'row' && format !== 'csv') {
    throw new InputError(`--marks status is for a table, and ${format} is none. Use --format row or csv.`);
  }
  if (report === 'runtime' && format !== 'md' && format !== 'json') {
    throw new InputError(`--report runtime cannot be written as ${format}. Use --format md or json.`);
  }
}

/** An audit in any format, ending in a line feed. Only that format's renderer is loaded. */
export async function render(audit: Audit, options: RenderOptions = {}): Promise<string> {
  checkRenderOptions(options);
  const { format = 'md', report } = options;
  const text = (await RENDERERS[format === 'md' && report === 'runtime' ? report : format]())(audit, options);
  return text.endsWith('\n') ? text : `${text}\n`;
}
