import { getHeapStatistics } from 'node:v8';
import { isOwnCode, setAsideGaps, unreadGap } from '../code/index.ts';
import { append, type Gap, type Progress, type SourceFile, ThreadFailure } from '../core/index.ts';
import { mergeFlows, stoppedFlow } from '../flow/index.ts';
import { type Crew, type Hand, inProcess } from './crew.ts';
import { clustersOf, fill, type Project, projectsOf, tagsOf, totalOf } from './groups.ts';
import type { Joins } from './joins.ts';
import { sizeOf, WORTH_A_THREAD } from './lowering.ts';
import type { Traced, Tracing } from './trace.ts';

/** A trace takes 90 to 140 MB for each million characters. */
export const MAX_TRACE_SIZE = 20_000_000;
/** Bytes of heap for each character that leave the tracer room to spare. */
const AMPLE = 500;

interface Workshop {
  crew: Crew;
  maxTraceSize: number;
  onProgress: Progress | undefined;
}

/** Traces all the code at once or, where there is too much, in groups of projects, one after another. */
export async function traceAll(tracing: Tracing, workshop: Workshop): Promise<Traced> {
  const { crew, maxTraceSize, onProgress } = workshop;
  const { files, lowered } = tracing;
  if (!lowered) return traceOnce(tracing, crew.tracer);
  // What was not lowered costs the tracer nothing.
  const code = new Set(files.filter((_, at) => lowered[at] instanceof Uint8Array));
  const size = sizeOf([...code]);
  // A full heap ends only a thread, but would end the process, so with much code even one job gets a thread.
  const isSmall = size < WORTH_A_THREAD || (crew.jobs === 1 && size * AMPLE < getHeapStatistics().heap_size_limit);
  const hand = isSmall ? inProcess : crew.tracer;
  if (size <= maxTraceSize) return traceOnce(tracing, hand);

  const sources = new Map<string, SourceFile[]>();
  for (const file of files) append(sources, file.source, file);
  let clusters: Project[][] = [];
  for (const own of sources.values()) {
    const projects = projectsOf(own, (file) => (code.has(file) ? file.text.length : 0));
    const joins = projects.length > 1 ? await joinsOf(only(tracing, own), hand) : new Map();
    clusters = clusters.concat(clustersOf(projects, joins, maxTraceSize));
  }
  const groups = fill(clusters, maxTraceSize / 2);
  const most = 2 * maxTraceSize;
  if (groups.length === 1 && size <= most) return traceOnce(tracing, hand);

  // Settings and prompts at the root, or in a folder with no code, may be any project's.
  const owned = new Set(groups.flat().flatMap((project) => (project.folder === '' ? [] : project.files)));
  const shared = files.filter((file) => file.kind !== 'code' && !owned.has(file));
  const results: Traced[] = [];
  for (const [at, group] of groups.entries()) {
    onProgress?.(`Tracing routes (group ${at + 1} of ${groups.length})`);
    crew.dismissTracer();
    const part = only(tracing, [...shared, ...group.flatMap((project) => project.files)]);
    const cause = `the project has more than ${most.toLocaleString('en')} characters of code; narrow it with --include`;
    const traced =
      totalOf(group) > most ? stopped(part.files, cause) : await traceOnce({ ...part, tags: tagsOf(group) }, hand);
    results.push(placed(traced, group, groups.length > 1 ? `group ${at + 1} of ${groups.length}` : undefined));
  }
  const unread = files.flatMap((file, at) => (typeof lowered[at] === 'string' ? [unreadGap(file, lowered[at])] : []));
  const gaps = [...[...sources.values()].flatMap(setAsideGaps), ...unread];
  const flows = results.map(({ flow }) => flow);
  return {
    parsed: { modules: results.flatMap(({ parsed }) => parsed.modules), gaps },
    flow: mergeFlows(flows, tracing.setAside),
  };
}

function only(tracing: Tracing, files: SourceFile[]): Tracing {
  const wanted = new Set(files);
  const isWanted = (_: unknown, at: number): boolean => wanted.has(tracing.files[at] as SourceFile);
  return { ...tracing, files: tracing.files.filter(isWanted), lowered: tracing.lowered?.filter(isWanted) };
}

/** How a thread ran out of memory or time. A fault of halo's own is an internal error, as it is without a thread. */
function limitOf(error: unknown): string {
  if (!(error instanceof ThreadFailure)) throw error;
  if (error.message === 'crashed') throw error.cause ?? error;
  return error.message;
}

/** Without the joins, the groups still form, and their gaps say that an import between them is not followed. */
async function joinsOf({ files, lowered = [] }: Tracing, hand: Hand): Promise<Joins> {
  try {
    return await hand('join', { files, lowered });
  } catch (error) {
    limitOf(error);
    return new Map();
  }
}

function traceOnce(tracing: Tracing, hand: Hand): Promise<Traced> {
  return hand('trace', tracing).catch((error) => stopped(tracing.files, `the tracer ${limitOf(error)}`));
}

function stopped(files: SourceFile[], cause: string): Traced {
  return { parsed: { modules: [], gaps: [] }, flow: stoppedFlow(files.find(isOwnCode)?.source ?? '', cause, files) };
}

/** Moves a gap that hides the whole group to its projects, or else lists them as traced apart from the rest. */
function placed({ parsed, flow }: Traced, group: Project[], name: string | undefined): Traced {
  const whole = flow.gaps.find(({ path }) => path === '.');
  const apart = `traced in ${name}, as the code is too large for one trace; a route into another group is not seen`;
  const gaps = (whole || name ? group : []).map(
    ({ source, folder, size }): Gap => ({
      source,
      path: folder || '.',
      reason: whole?.reason ?? apart,
      hides: { what: 'code', bytes: whole ? size : 0 },
    }),
  );
  return { parsed, flow: { ...flow, gaps: [...flow.gaps.filter((gap) => gap !== whole), ...gaps] } };
}
