import type { Code, Lowered } from '../code/index.ts';
import { withNesting } from '../core/index.ts';
import type { Joins } from './joins.ts';
import type { Traced, Tracing } from './trace.ts';

/** The work that can be done in any thread. Each takes and gives plain data. */
const TASKS = {
  async lower(code: Code): Promise<Lowered> {
    return (await import('../code/index.ts')).lowerFile(code);
  },

  async prepare(): Promise<void> {
    await (await import('./trace.ts')).prepare();
  },

  async join(code: { files: Tracing['files']; lowered: (Lowered | undefined)[] }): Promise<Joins> {
    return (await import('./joins.ts')).findJoins(code);
  },

  async trace(tracing: Tracing): Promise<Traced> {
    return (await import('./trace.ts')).trace(tracing);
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
