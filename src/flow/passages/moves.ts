import { type Loop, receiverOf, type Value, within } from '../../code/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import type { Hop } from '../graph/search.ts';

/** A hop, in terms of the code: `user` takes `operand`, or is called on it. */
export interface Move extends Hop {
  user: Value;
  operand: Value | undefined;
  /** What the content was just before: the operand, or a change to it. */
  carrier: Value;
  /** The loop of which `user` is the element. */
  opens: Loop | undefined;
  /** It is in a loop or a callback that works on the items of the route's value one by one. */
  perItem: boolean;
}

export function movesOf({ graph, mutations }: Network, hops: Hop[]): Move[] {
  let carrier = graph.value(hops[0]?.node ?? 0);
  const moves = hops.slice(1).map((hop, at): Move => {
    const before = graph.value(hops[at]?.node ?? 0);
    const link = hop.kind === Edge.call ? graph.crossings[hop.label]?.link : undefined;
    const user = link?.site ?? mutations.siteOf(graph.value(hop.node));
    // One construct may have several nodes, of which only the first takes the operand.
    const isInner = before === user || before === graph.value(hop.node);
    if (!isInner) carrier = before;
    const holds = (input: Value | undefined): boolean =>
      !!input &&
      (input === before ||
        mutations.visible(input, user).includes(before) ||
        (before.op === 'slot' && input.op === 'bind' && input.variable === before.variable));
    const inputs = user.op === 'call' ? [...user.inputs.slice(1), receiverOf(user)] : user.inputs;
    const operand = isInner || hop.kind === Edge.return ? undefined : inputs.find(holds);
    const opens = user.loop?.each === user ? user.loop : undefined;
    return { ...hop, user, operand, carrier, opens, perItem: false };
  });
  moves.forEach((move, at) => {
    const isCallback = move.kind === Edge.call && graph.crossings[move.label]?.link.how === 'callback';
    if (!move.opens && !isCallback) return;
    const later = moves.slice(at + 1);
    const exit = later.findIndex((next) => leaves(move, next));
    const inside = later.slice(0, Math.max(0, exit));
    // A loop that holds the receiver cannot be emptied, or nothing at all would be received.
    if (exit < 0 || inside.some(({ kind }) => kind === Edge.model || kind === Edge.store)) move.opens = undefined;
    else for (const one of inside) one.perItem = true;
  });
  return moves;
}

function leaves({ opens, user, label }: Move, next: Move): boolean {
  if (!opens) return next.kind === Edge.return && next.label === label;
  if (next.user.fn !== user.fn) return false;
  return !within(next.user, opens) || next.user.op === 'return';
}
