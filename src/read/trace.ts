import { fingerprint, type Lowered, parseProgram } from '../code/index.ts';
import { Cache, type Gap, Memo, type SourceFile, timed, watch } from '../core/index.ts';
import {
  type Declared,
  type GroupFlow,
  isCutShort,
  type Library,
  loadCatalogue,
  type SetAside,
  type Tags,
} from '../flow/index.ts';
import { hostingOf } from './hosting.ts';
import { lowerAll } from './lowering.ts';

export interface Tracing {
  files: SourceFile[];
  /** At the position of each file of the project's own code. Without it, the tracer's own thread lowers them. */
  lowered: (Lowered | undefined)[] | undefined;
  /** Given where the user has added to the bundled one. */
  catalogue: Library[] | undefined;
  setAside: SetAside | undefined;
  declared: Declared | undefined;
  /** Without it, no cache is used. */
  cacheDir: string | undefined;
  /** Given where the files are one group of a larger target. */
  tags?: Tags;
}

export interface Traced {
  parsed: { modules: { source: string; path: string }[]; gaps: Gap[] };
  flow: GroupFlow;
}

async function loadTracer() {
  const { traceFlow, traceGroup } = await import('../flow/index.ts');
  return { traceFlow, traceGroup };
}

export async function prepare(): Promise<void> {
  await Promise.all([loadTracer(), loadCatalogue()]);
}

/** Links the lowered code and traces it, unless the cache has the flow of this program and of the texts it rests on. */
export async function trace({
  files,
  lowered,
  catalogue,
  setAside,
  declared,
  cacheDir,
  tags,
}: Tracing): Promise<Traced> {
  const libraries = catalogue ?? (await loadCatalogue());
  const cache = Cache.open(cacheDir);
  const memo = new Memo(cache, files);
  const ready = lowered ?? (await timed('parse', () => lowerAll(files, { cache, memo })));
  const { program, gaps } = await timed('resolve', () => parseProgram(files, ready, hostingOf(libraries)));
  const inputs = ['flow', cache && fingerprint(program), catalogue, setAside, tags, declared];
  const flow = await memo.recall(inputs, async () => {
    const { traceFlow, traceGroup } = await loadTracer();
    const watched = watch(files);
    const value = timed('trace', () =>
      tags
        ? traceGroup(program, watched.files, libraries, { tags, setAside, declared })
        : traceFlow(program, watched.files, libraries, { setAside, declared }),
    );
    return { value, read: isCutShort(value) ? undefined : watched.read };
  });
  cache?.tidy();
  return { parsed: { modules: program.modules.map(({ source, path }) => ({ source, path })), gaps }, flow };
}
