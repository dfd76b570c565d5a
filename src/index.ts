import type { Audit } from './audit/schema.ts';
import { InputError } from './core/errors.ts';
import { withNesting } from './core/nesting.ts';

export { renderJson } from './report/json.ts';
export { renderMarkdown } from './report/markdown/index.ts';
export { renderCsv, renderRow } from './report/row.ts';
export type { Audit };
export { InputError };

export interface AuditOptions {
  /** Read only these folders or files, and the prose at each target's root. */
  include?: string[];
  /** The system's name. By default it is that of the first target. */
  name?: string;
  /** For the survey row: `wearable`, `physical`, `digital` or another word. */
  domain?: string;
  /** For the survey row: `research` or `product`. */
  kind?: string;
  /** Files that describe more libraries. */
  catalogue?: string[];
  /** In bytes. A larger file is skipped and listed. */
  maxFileSize?: number;
  /** A target with more files is refused. */
  maxFiles?: number;
  /** In bytes. A larger PDF is skipped and listed. */
  maxPdfSize?: number;
  /** A PDF with more pages is skipped and listed. */
  maxPdfPages?: number;
  /** A file whose code or markup is nested deeper is skipped and listed. */
  maxNesting?: number;
  /** A site that lists more pages is refused. Pages that only links lead to past this many are listed as gaps. */
  maxPages?: number;
  /** In seconds, for one page of a site. A PDF gets ten times as long. */
  pageTimeout?: number;
  /** Send no request, and read sites and papers as they were last fetched. */
  offline?: boolean;
  /** Where fetched pages are kept. The default is `halo` in `$XDG_CACHE_HOME` or `~/.cache`. */
  cacheDir?: string;
  onProgress?: (stage: string) => void;
}

/**
 * Audits one system from its sources: folders, files, and URLs of repositories, sites or papers. The audited code is never run.
 * Rejects with an `InputError` where a target or an option is at fault.
 */
export async function audit(targets: string | string[], options: AuditOptions = {}): Promise<Audit> {
  return withNesting(options.maxNesting, () => runStages(targets, options));
}

async function runStages(targets: string | string[], options: AuditOptions): Promise<Audit> {
  const { onProgress, name, domain, kind } = options;
  const list = [targets].flat();
  if (list.length === 0) throw new InputError('No target was given. Name a folder, a file or a URL.');

  // The stages load on first use, so that rendering a stored audit costs no parser.
  const readCatalogue = async () => (await import('./catalogue/index.ts')).loadCatalogue(options.catalogue ?? []);
  // A fault in the user's own entries shows before the long work starts.
  const extended = options.catalogue?.length ? await readCatalogue() : undefined;
  const { loadSources } = await import('./sources/index.ts');
  const sources = await loadSources(list, options);
  const files = sources.flatMap((source) => source.files);

  onProgress?.('Finding claims');
  const { findClaims } = await import('./claims/index.ts');
  const claims = await findClaims(files);

  const { parseProgram } = await import('./parse/code/index.ts');
  const { program, gaps } = await parseProgram(files, onProgress);
  onProgress?.('Tracing routes');
  const { traceFlow } = await import('./flow/index.ts');
  const flow = traceFlow(program, files, extended ?? (program.modules.length > 0 ? await readCatalogue() : []));

  onProgress?.('Checking quotes');
  const { buildAudit } = await import('./audit/index.ts');
  return buildAudit({ sources, parsed: { modules: program.modules, gaps }, flow, claims }, { name, domain, kind });
}
