import type { Network } from '../graph/network.ts';
import type { Search } from '../graph/search.ts';
import type { Keeper } from '../parts/store.ts';
import type { FeatureSet } from '../weigh/features.ts';
import { compareRouted, outlineOf, storeFeatures, type Way } from '../weigh/stores.ts';
import { nearest } from './finding.ts';
import type { Reach } from './reach.ts';

/** The features of each store: what its code shows, and what the routes add. */
export function weighStores(
  network: Network,
  reach: Reach,
  stores: Keeper[],
  routed: Set<Keeper>,
): Map<Keeper, FeatureSet> {
  const wayOf = (search: Search, nodes: number[], isWrite = false): Way | undefined => {
    const state = nearest(search, nodes);
    const hops = state && search.route(state);
    return hops && { cost: state.cost, hops: isWrite ? hops.reverse() : hops };
  };
  const weighed = stores.map((store) => {
    const flows = {
      sensed: wayOf(reach.sensed, store.writes, true),
      generated: wayOf(reach.generated, store.writes, true),
      read: wayOf(reach.toDecision, store.reads) ?? wayOf(reach.toSensing, store.reads),
      isRouted: routed.has(store),
      isChosen: routed.has(store) && reach.isInput(store.pointers ?? []),
    };
    const features = storeFeatures(network, outlineOf(network, store), flows);
    return { store, features, name: store.cell?.name ?? store.name, read: flows.read };
  });
  compareRouted(weighed.filter(({ store }) => routed.has(store)));
  return new Map(weighed.map(({ store, features }) => [store, features]));
}
