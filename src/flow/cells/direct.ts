import { lazy } from '../../core/index.ts';
import { leadingTo } from '../graph/query.ts';
import type { Search, Start } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import type { Keeper } from '../parts/store.ts';
import type { Reach } from './reach.ts';
import { holdsAddress, isAside, modelCost, sourceCost } from './salience.ts';

/** These searches only offer better witnesses, so one that stops early hides nothing. */
const MOST_STEPS = 250_000;
/** Sources that cost more than this are the results of lookups, not what a person or a sensor gave. */
export const FIRST_HAND = 45;

export type Direct = Record<'sensed' | 'decided' | 'verbatim' | 'outcomes' | 'toDecision', () => Search>;

/**
 * The shortest route is often not the one to show. These are narrower twins of the searches in `Reach`: they favour
 * the main model, and pass through no path, id, setting or other store. Each runs when first asked for, and tells
 * only of the deciding models and of the stores that are `kept`.
 */
export function searchDirect(
  { network, models, sources }: Parts,
  reach: Reach,
  outcomes: Start[],
  kept: Keeper[],
): Direct {
  const { graph } = network;
  const avoid = (node: number): boolean => holdsAddress(graph.value(node));
  const budget = { steps: Math.max(MOST_STEPS, graph.size >> 1), hides: [] };
  const through = reach.through('sensing', 'summarising');
  const within = lazy(() => {
    const ends = [...kept.flatMap(({ writes }) => writes), ...models.all.map(({ input }) => input)];
    return leadingTo(graph, ends, { avoid, through });
  });
  const digested = (starts: Start[]): Search => network.search(starts, { budget, through, within: within() });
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
  const verbatim = lazy(() => network.search(deciding('output'), { budget, within: within() }));
  return {
    sensed: lazy(() => digested([...firstHand, ...people])),
    decided: lazy(() => (reach.isDigested(verbatim()) ? digested(deciding('output')) : verbatim())),
    verbatim,
    outcomes: lazy(() => digested(outcomes.map(placed))),
    toDecision: lazy(() => {
      const query = { backward: true, budget, through };
      const reads = kept.flatMap((store) => store.reads);
      return network.search(deciding('input'), { ...query, within: leadingTo(graph, reads, { ...query, avoid }) });
    }),
  };
}
