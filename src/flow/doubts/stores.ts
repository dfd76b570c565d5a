import { memo } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { code, siteOf } from '../describe/steps.ts';
import { labelOf } from '../parts/places.ts';
import type { Doubt } from '../types.ts';

/** For each store with no reader, a read whose place is not known well enough to rule it out. */
export function doubtsOfStores({ parts: { durable, network }, memory, inventory }: Analysis): Doubt[] {
  const unnamed = memo((medium: string) =>
    durable.unwritten.find(({ place }) => place.medium === medium && (medium !== 'file' || place.name.startsWith('*'))),
  );
  return memory.stores.flatMap((store): Doubt | [] => {
    const read = store.reads.length === 0 && unnamed(store.medium);
    if (!read) return [];
    return {
      ground: 'not-followed',
      cells: [],
      store: inventory.store(store).id,
      why: `What is read here as ${code(labelOf(read.place))} could be ${code(store.name)}.`,
      site: siteOf(network.graph.value(read.node)),
    };
  });
}
