import type { Search, Start } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import type { Reach } from './reach.ts';
import { holdsAddress, isAside, modelCost, sourceCost } from './salience.ts';

/** These searches only offer better witnesses, so one that stops early hides nothing. */
const MOST_STEPS = 250_000;
/** Sources that cost more than this are the results of lookups, not what a person or a sensor gave. */
const FIRST_HAND = 45;

export type Direct = Record<'sensed' | 'decided' | 'verbatim' | 'outcomes' | 'toDecision', Search>;

/**
 * The shortest route is often not the one to show. These are narrower twins of the searches in `Reach`: they favour
 * the main model, and pass through no path, id, setting or other store.
 */
export function searchDirect({ network, models, sources }: Parts, reach: Reach, outcomes: Start[]): Direct {
  const { graph } = network;
  const avoid = (node: number): boolean => holdsAddress(graph.value(node));
  const plain = { avoid, steps: MOST_STEPS };
  const digested = { ...plain, through: reach.through('sensing', 'summarising') };
  const placed = ({ node, cost = 0 }: Start): Start => ({
    node,
    cost: cost + (isAside(graph.value(node).fn.module) ? 30 : 0),
  });
  const deciding = (end: 'input' | 'output'): Start[] =>
    models.withRole('deciding').map((model) => ({ node: model[end], cost: modelCost(model) }));
  const people = models.withRole('person').map(({ output }) => ({ node: output }));
  const firstHand = sources
    .filter(({ cost }) => cost <= FIRST_HAND)
    .map((source) => ({ node: source.node, cost: sourceCost(source, graph.value(source.node)) }));
  return {
    sensed: network.search([...firstHand, ...people], digested),
    decided: network.search(deciding('output'), digested),
    verbatim: network.search(deciding('output'), plain),
    outcomes: network.search(outcomes.map(placed), digested),
    toDecision: network.search(deciding('input'), { ...digested, backward: true }),
  };
}
