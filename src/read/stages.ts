import type { Audit } from '../audit/schema.ts';
import { InputError } from '../core/errors.ts';
import { withNesting } from '../core/nesting.ts';
import { timed } from '../core/timing.ts';
import type { Reading } from '../review/index.ts';
import type { Confirm } from '../review/routes.ts';
import type { SourceOptions, SystemOptions } from './options.ts';

export interface Draft extends Reading {
  /** Adds what comes after any model's review: the user's own, and the other rubrics. */
  finish(audit: Audit): Promise<Audit>;
}

function scopeOf({ include, exclude, includeHeadings, excludeHeadings }: SourceOptions): Pick<Audit, 'scope'> {
  const given = Object.entries({ include, exclude, includeHeadings, excludeHeadings }).filter(
    ([, list]) => list?.length,
  );
  return given.length > 0 ? { scope: Object.fromEntries(given) } : {};
}

/** The offline audit. Each stage loads on first use, so that rendering a stored audit costs no parser. */
export async function readOffline(targets: string[], options: SourceOptions & SystemOptions): Promise<Draft> {
  const { onProgress, name, domain, kind, variant } = options;
  if (targets.length === 0) throw new InputError('No target was given. Name a folder, a file or a URL.');

  const readCatalogue = async () => (await import('../catalogue/index.ts')).loadCatalogue(options.catalogue ?? []);
  // A fault in the user's own files shows before the long work starts.
  const extended = options.catalogue?.length ? await readCatalogue() : undefined;
  const askRubrics = await (await import('../rubrics/index.ts')).openRubrics(options.rubric ?? []);
  const review =
    options.review === undefined
      ? undefined
      : await (await import('../user-review/index.ts')).openReview(options.review);
  const { loadSources } = await import('../sources/index.ts');
  const { narrow } = await import('../sources/scope.ts');
  const sources = await narrow(await timed('read', () => loadSources(targets, options)), options);
  const files = sources.flatMap((source) => source.files);

  onProgress?.('Finding claims');
  const { findClaims } = await import('../claims/index.ts');
  const claims = await timed('claims', () => findClaims(files));

  const { parseProgram } = await import('../parse/code/index.ts');
  const { program, gaps } = await timed('parse', () => parseProgram(files, onProgress));
  onProgress?.('Tracing routes');
  const { traceFlow } = await import('../flow/index.ts');
  const catalogue = extended ?? (program.modules.length > 0 ? await readCatalogue() : []);
  const flow = timed('trace', () => traceFlow(program, files, catalogue, review?.setAside));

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
  const finish: Draft['finish'] = (audit) =>
    withNesting(options.maxNesting, () =>
      askRubrics({ ...(review?.apply(audit, files) ?? audit), ...scopeOf(options) }, findings),
    );
  return {
    audit: buildAudit(findings, { name, domain, kind, ...(variant && { variant }) }),
    findings,
    confirm,
    finish,
  };
}
