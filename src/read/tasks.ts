import { type Worked, watch } from '../cache/index.ts';
import type { Library } from '../catalogue/schema.ts';
import { withNesting } from '../core/nesting.ts';
import type { Gap, SourceFile } from '../core/source.ts';
import { timed } from '../core/timing.ts';
import { isCutShort } from '../flow/stopped.ts';
import type { Flow, SetAside } from '../flow/types.ts';
import type { Code, Lowered } from '../parse/code/lower.ts';

export interface Tracing {
  files: SourceFile[];
  /** At the position of each file of the project's own code. */
  lowered: (Lowered | undefined)[];
  /** Given where the user has added to the bundled one. */
  catalogue?: Library[];
  setAside?: SetAside;
}

export interface Traced {
  parsed: { modules: { source: string; path: string }[]; gaps: Gap[] };
  flow: Flow;
}

const bundled = async (): Promise<Library[]> => (await import('../catalogue/index.ts')).loadCatalogue();

/** The work that can be done in any thread. Each takes and gives plain data. */
const TASKS = {
  async lower(code: Code): Promise<Lowered> {
    return (await import('../parse/code/lower.ts')).lowerFile(code);
  },

  async prepare(): Promise<void> {
    await Promise.all([import('../parse/code/index.ts'), import('../flow/index.ts'), bundled()]);
  },

  async trace({ lowered, catalogue, setAside, ...given }: Tracing): Promise<Worked<Traced>> {
    const { files, read } = watch(given.files);
    const { parseProgram } = await import('../parse/code/index.ts');
    const { program, gaps } = await timed('resolve', () => parseProgram(files, lowered));
    const { traceFlow } = await import('../flow/index.ts');
    const libraries = catalogue ?? (program.modules.length > 0 ? await bundled() : []);
    const flow = timed('trace', () => traceFlow(program, files, libraries, setAside));
    const modules = program.modules.map(({ source, path }) => ({ source, path }));
    return { value: { parsed: { modules, gaps }, flow }, read: isCutShort(flow) ? undefined : read };
  },
};

export type TaskName = keyof typeof TASKS;
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Task {
  name: TaskName;
  input: unknown;
  nesting: number;
}

export function perform({ name, input, nesting }: Task): Promise<unknown> {
  return withNesting<Promise<unknown>>(nesting, () => TASKS[name](input as never));
}
