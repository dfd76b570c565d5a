import { receiverOf, type Value } from '../../code/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { candidateKinds } from '../graph/shapes.ts';
import { foreignTrail } from '../link/foreign.ts';
import type { Parts } from '../parts/index.ts';

export type Side = 'write' | 'read';

/** The misfit of a call that could be a store's by its form alone. */
export const PLAUSIBLE = 0.9;

/** How ill a value fits as a write or a read of a store that halo does not know, in lines. */
export function misfitAs(side: Side, value: Value, { network, models }: Parts): number {
  const { effects, linker } = network;
  if (value.op !== 'call') {
    if (side === 'write')
      return value.op === 'store' || value.op === 'write' ? 1.2 : value.op === 'bind' ? 2.4 : Infinity;
    const isLookup = value.op === 'member' || value.op === 'element' || value.op === 'read';
    return isLookup ? 2 : value.op === 'bind' ? 2.4 : Infinity;
  }
  if (value.decorates) return Infinity;
  if (effects.of(value, side) || effects.of(value, 'sql')) return 0.8;
  if (models.all.some(({ site }) => site === value)) return 1.7;
  if (effects.of(value, 'fetch')) return PLAUSIBLE;
  if (effects.at(value).length === 0 && candidateKinds(value, linker).includes(side)) return PLAUSIBLE;
  if (effects.of(value, 'send') || effects.of(value, 'input')) return Infinity;
  if (side === 'read') return value.used ? (effects.builtin(value) ? 1.9 : 1.5) : 3;
  const builtin = effects.builtin(value);
  if (builtin) return builtin === 'add' || builtin === 'put' ? 1.2 : 3;
  return value.inputs.length > 1 ? 1.5 : 3;
}

/** The call that made the object, of some package, on which this call is made. */
export function makerOf(call: Value, { linker }: Network): Value | undefined {
  const receiver = receiverOf(call);
  return receiver && foreignTrail(receiver, linker)?.find(({ op }) => op === 'call');
}

/** The nodes that hold what a value writes, or that take what it reads. A model call stands for a hosted conversation. */
export function nodesAs(side: Side, value: Value, { network, models }: Parts): number[] {
  const { graph, linker } = network;
  const asked = models.all.filter(({ site }) => site === value);
  if (asked.length > 0) {
    return asked.map(({ context, input, output }) => {
      const node = graph.fresh(context, value);
      if (side === 'read') graph.connect(node, input, Edge.flat);
      else for (const end of [input, output]) graph.connect(end, node, Edge.flat);
      return node;
    });
  }
  if (side === 'read') return graph.nodes(value);
  return network.contextsOf(value).map((context) => {
    const node = graph.fresh(context, value);
    const given = value.op === 'call' || value.op === 'store' ? value.inputs.slice(1) : value.inputs;
    // `note.save()` writes its receiver.
    const receiver = given.length === 0 ? receiverOf(value) : undefined;
    for (const input of receiver ? [receiver] : given) network.feed(context, input, node, Edge.flat);
    // An update may be given as a function.
    for (const { how, fn } of linker.linksAt(value))
      if (how === 'callback') graph.connect(graph.node(context, fn.result), node, Edge.flat);
    return node;
  });
}

/** Lets what is written be read. */
export function join({ graph }: Network, writes: number[], reads: number[]): void {
  const [first] = writes;
  if (!first || reads.length === 0) return;
  const hub = graph.fresh(graph.context(first), graph.value(first));
  for (const node of writes) graph.connect(node, hub, Edge.store);
  for (const node of reads) graph.connect(hub, node, Edge.keep);
}
