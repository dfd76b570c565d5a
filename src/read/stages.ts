import { InputError } from '../core/errors.ts';
import { withNesting } from '../core/nesting.ts';
import type { Reading } from '../review/index.ts';
import type { Confirm } from '../review/routes.ts';
import type { SourceOptions, SystemOptions } from './options.ts';

/** The offline audit. Each stage loads on first use, so that rendering a stored audit costs no parser. */
export async function readOffline(targets: string[], options: SourceOptions & SystemOptions): Promise<Reading> {
  const { onProgress, name, domain, kind } = options;
  if (targets.length === 0) throw new InputError('No target was given. Name a folder, a file or a URL.');

  const readCatalogue = async () => (await import('../catalogue/index.ts')).loadCatalogue(options.catalogue ?? []);
  // A fault in the user's own entries shows before the long work starts.
  const extended = options.catalogue?.length ? await readCatalogue() : undefined;
  const { loadSources } = await import('../sources/index.ts');
  const sources = await loadSources(targets, options);
  const files = sources.flatMap((source) => source.files);

  onProgress?.('Finding claims');
  const { findClaims } = await import('../claims/index.ts');
  const claims = await findClaims(files);

  const { parseProgram } = await import('../parse/code/index.ts');
  const { program, gaps } = await parseProgram(files, onProgress);
  onProgress?.('Tracing routes');
  const { traceFlow } = await import('../flow/index.ts');
  const catalogue = extended ?? (program.modules.length > 0 ? await readCatalogue() : []);
  const flow = traceFlow(program, files, catalogue);

  onProgress?.('Checking quotes');
  const { buildAudit } = await import('../audit/index.ts');
  const modules = program.modules.map(({ source, path }) => ({ source, path }));
  const findings = { sources, parsed: { modules, gaps }, flow, claims };

  // The code is parsed again if it is needed, since many systems may wait for one batch and a program is large.
  const confirm: Confirm = async (proposals) => {
    onProgress?.('Checking proposed routes');
    const { confirmRoutes } = await import('../flow/confirm/index.ts');
    const parsed = await withNesting(options.maxNesting, () => parseProgram(files));
    return confirmRoutes(parsed.program, files, catalogue, proposals);
  };
  return { audit: buildAudit(findings, { name, domain, kind }), findings, confirm };
}
