import type { Audit } from '../audit/index.ts';
import { Cache, cacheRoot, InputError, Memo, openRedactor, timed, withNesting } from '../core/index.ts';
import type { Declared } from '../flow/index.ts';
import { Crew } from './crew.ts';
import { lowerAll, needsNoParser, sizeOf } from './lowering.ts';
import type { SourceOptions, SystemOptions } from './options.ts';
import type { Reading } from './panel/index.ts';
import type { Retrace } from './panel/parts.ts';
import { openParts, withUntraced } from './parts-file.ts';
import { Prose } from './prose.ts';
import type { Traced } from './trace.ts';
import { MAX_TRACE_SIZE, traceAll } from './tracing.ts';

/** A smaller system is audited in about the time that it takes to open the cache. */
const WORTH_CACHING = 50_000;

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
  if (targets.length === 0) throw new InputError('No target was given. Name a folder, a file or a URL.');
  const crew = new Crew(options.jobs);
  try {
    crew.warm(targets);
    return await runStages(targets, options, crew);
  } finally {
    crew.dismiss();
  }
}

const loadBuilder = async () => (await import('../audit/index.ts')).buildAudit;

async function runStages(targets: string[], options: SourceOptions & SystemOptions, crew: Crew): Promise<Draft> {
  const { onProgress, name, domain, kind, variant, maxTraceSize = MAX_TRACE_SIZE } = options;
  if (!(maxTraceSize > 0)) throw new InputError(`maxTraceSize must be a number above 0, not ${maxTraceSize}.`);
  const readCatalogue = async () => (await import('../flow/index.ts')).loadCatalogue(options.catalogue ?? []);
  // A fault in the user's own files shows before the long work starts.
  const extended = options.catalogue?.length ? await readCatalogue() : undefined;
  const placeParts = options.parts === undefined ? undefined : await openParts(options.parts);
  const askRubrics = await (await import('../audit/index.ts')).openRubrics(options.rubric ?? []);
  const review =
    options.review === undefined ? undefined : await (await import('../audit/index.ts')).openReview(options.review);
  const { loadSources } = await import('../sources/index.ts');
  const { narrow } = await import('../sources/index.ts');
  const { checkRead } = await import('../sources/index.ts');
  const sources = await narrow(await timed('read', () => loadSources(targets, options)), options);
  // A survey notes such sources from the audit, since it may reuse that.
  checkRead(sources, options.skipUnreadable ? undefined : options.onNote);
  const files = sources.flatMap((source) => source.files);

  const cacheDir = options.cache === false || sizeOf(files) < WORTH_CACHING ? undefined : cacheRoot(options.cacheDir);
  const cache = Cache.open(cacheDir);
  const memo = new Memo(cache, files);
  // Where one thread is enough for the code, it does all of it, and this one can read the prose from the start.
  const isLeft = crew.isWarm && needsNoParser(files, maxTraceSize);
  const lowered = isLeft ? undefined : await timed('parse', () => lowerAll(files, { crew, cache, memo, onProgress }));

  onProgress?.('Tracing routes and finding claims');
  const prose = new Prose(files, memo);
  const declared = placeParts?.(files);
  const trace = async (parts: Declared | undefined): Promise<Traced> => {
    const { parsed, flow } = await traceAll(
      { files, lowered, catalogue: extended, setAside: review?.setAside, declared: parts, cacheDir },
      { crew, maxTraceSize, onProgress },
    );
    return { parsed, flow: withUntraced(flow, parts, parsed.modules) };
  };
  const tracing = trace(declared);
  // While a thread traces, this one reads the prose and loads what comes next.
  const finding = prose.claims();
  const [traced, claims, buildAudit] = await Promise.all([
    tracing,
    finding,
    loadBuilder(),
    // The quote check needs the secrets of every file, and each file's are kept once they are found.
    finding.then(() => openRedactor({ texts: files })).then(() => prose.anticipate(tracing)),
  ]);
  crew.dismiss();
  cache?.tidy();

  onProgress?.('Checking quotes');
  const findings = { sources, ...traced, claims };

  const retrace: Retrace = async ({ models, inputs, stores }) => {
    onProgress?.('Tracing the proposed parts');
    const all = {
      models: [...(declared?.models ?? []), ...models],
      inputs: [...(declared?.inputs ?? []), ...inputs],
      stores: [...(declared?.stores ?? []), ...stores],
    };
    try {
      return (await withNesting(options.maxNesting, () => trace(all))).flow;
    } finally {
      crew.dismiss();
    }
  };
  const finish: Draft['finish'] = (audit) =>
    withNesting(options.maxNesting, () =>
      askRubrics({ ...(review?.apply(audit, files) ?? audit), ...scopeOf(options) }, findings, (rubric) =>
        prose.answers(rubric),
      ),
    );
  return {
    audit: buildAudit(findings, { name, domain, kind, ...(variant && { variant }) }),
    findings,
    retrace,
    finish,
  };
}
