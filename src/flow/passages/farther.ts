import { unique } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import type { Finding } from '../cells/finding.ts';
import type { Search } from '../graph/search.ts';

/**
 * A cell's own search gives a store its nearest reader, and a receiver its nearest source. This searches from each
 * such store or receiver, to find the other ends too.
 */
export function fartherFindings({ parts, reach, memory, deeds }: Analysis, nearest: Finding[]): Finding[] {
  const { network, models, sources } = parts;
  const cell = nearest[0]?.cell;
  if (!cell) return [];
  const at = (search: Search, nodes: number[], store: Finding['store']): Finding[] =>
    nodes.flatMap((node) =>
      search
        .at(node)
        .slice(0, 1)
        .map((state) => ({ cell, hops: search.route(state), cost: state.cost, store })),
    );
  const stores = unique(nearest.flatMap(({ store }) => store ?? []));
  const digesting = reach.through('sensing', 'summarising');
  if (cell === 'M->A') {
    const inputs = models.withRole('deciding').map(({ input }) => input);
    return stores.flatMap((store) => {
      const starts = memory.held(store).flatMap(({ path }) => store.reads.map((node) => ({ node, path })));
      // What passes through a second store is that store's route.
      const others = new Set(memory.kept.flatMap((other) => (other === store ? [] : other.writes)));
      return at(network.search(starts, { through: digesting, avoid: (node) => others.has(node) }), inputs, store);
    });
  }
  if (cell === 'M->S' || cell === 'later_use') return [];
  const through = cell.startsWith('S') ? () => true : cell === 'record' ? () => false : digesting;
  const starts = [...sources.map(({ node }) => node), ...models.all.map(({ output }) => output)];
  const landings = unique(nearest.flatMap(({ store, hops }) => (store ? [] : (hops.at(-1)?.node ?? []))));
  return [
    ...stores.map((store) => ({ store, ends: store.writes })),
    ...landings.map((node) => ({ store: undefined, ends: [node] })),
  ].flatMap(({ store, ends }) => {
    const search = network.search(ends, { backward: true, stores: true, through });
    return at(search, [...starts, ...deeds.map(({ result }) => result)], store);
  });
}
