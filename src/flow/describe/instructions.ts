import type { Value } from '../../code/index.ts';
import { Edge, type Graph } from '../graph/graph.ts';
import { remarkOf } from '../graph/hosted.ts';
import type { Hop } from '../graph/search.ts';
import type { Keeper } from '../parts/store.ts';
import type { Step } from '../types.ts';
import { code, siteOf } from './steps.ts';

export const remarked = (value: Value): Step => ({ ...siteOf(value), note: remarkOf(value).note ?? '' });

/** The line of a prompt by which a program's model is told to write the store. */
export function instructionOf(store: Keeper | undefined): Step | undefined {
  if (!store?.instruction) return undefined;
  const { source, path, line, text } = store.instruction;
  const note = `The model is told to ${text.includes(store.name) ? `write ${code(store.name)}` : 'change how it works'}`;
  return { source, path, startLine: line, endLine: line, symbol: '', note };
}

/** The first write of a store that a host's model makes only because it is told to, unless code writes there too. */
export function instructedWrite(graph: Graph, { writes, holdings }: Keeper, isRevision: boolean): Hop[] {
  const own = writes.filter((node) => !isRevision || holdings?.get(node) !== 'content');
  const areTold = own.every((node) => remarkOf(graph.value(node)).assumes);
  return areTold ? own.slice(0, 1).map((node) => ({ node, kind: Edge.keep, label: 0 })) : [];
}
