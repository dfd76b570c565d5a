import type { Node, Reach } from './graph.ts';

/** The part of action, outcome, revision and later action that ends at this event. A step is inferred if the way to it is. */
export function chainTo(node: Node): Reach[] {
  const before = node.kind === 'act' ? node.prompted : node.governance && node.outcome;
  // This recurs twice at most: from an act to a revision, and from there to an outcome.
  if (before) return [...chainTo(before.node), { node, inferred: before.inferred }];
  if (node.kind !== 'outcome') return [];
  return [node.about, node].flatMap((step) => (step ? { node: step, inferred: false } : []));
}

/** The longer chain, or of two as long the one with no inferred link, or else the earlier. */
export function betterChain(held: Reach[], offered: Reach[]): Reach[] {
  if (held.length !== offered.length) return offered.length > held.length ? offered : held;
  const isFirm = (chain: Reach[]): boolean => !chain.some(({ inferred }) => inferred);
  return !isFirm(held) && isFirm(offered) ? offered : held;
}
