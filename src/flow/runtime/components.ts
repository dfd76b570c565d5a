import { posix } from 'node:path';
import type { Fn } from '../../code/index.ts';
import { append, ranked, unique } from '../../core/index.ts';
import { RUNTIME } from '../listed.ts';
import type { CallGraph } from './calls.ts';
import { shortSite } from './names.ts';
import { OPERATIONS, type RuntimeFacts } from './types.ts';

/** The code by folder, at the least depth that divides it. Each is cited by the function that makes the most calls. */
export function findComponents(graph: CallGraph): RuntimeFacts['components'] {
  let folders = new Map<string, Fn[]>();
  for (let depth = 1; depth <= 4 && folders.size < 2; depth++) {
    folders = new Map();
    for (const fn of graph.functions.filter(({ parent }) => parent))
      append(folders, posix.dirname(fn.module.path).split('/').slice(0, depth).join('/'), fn);
  }
  return ranked(folders, ([, functions]) => -functions.length)
    .slice(0, RUNTIME.components)
    .flatMap(([name, functions]) => {
      const [hub] = ranked(functions, (fn) => -graph.stepsOf(fn).length);
      const kinds = new Set(
        functions.flatMap((fn) => graph.stepsOf(fn).map((step) => graph.operations.get(step)?.kind)),
      );
      const files = unique(functions.map(({ module }) => module)).length;
      const operations = OPERATIONS.filter((kind) => kinds.has(kind));
      return hub ? [{ name, site: shortSite(hub.result), files, functions: functions.length, operations }] : [];
    });
}
