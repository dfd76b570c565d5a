import type { Value } from '../../code/index.ts';
import { memo } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { code, siteOf } from '../describe/steps.ts';
import { labelOf } from '../parts/places.ts';
import type { Doubt } from '../types.ts';
import type { Opening } from './openings.ts';

/** For each store with no reader, a read whose place is not known well enough to rule it out, or a program that is told of it. */
export function doubtsOfStores(
  { parts: { durable, network }, memory, inventory }: Analysis,
  openings: Opening[],
): Doubt[] {
  const unnamed = memo((medium: string) =>
    durable.unwritten.find(({ place }) => place.medium === medium && (medium !== 'file' || place.name.startsWith('*'))),
  );
  return memory.stores.flatMap((store): Doubt | [] => {
    if (store.reads.length > 0) return [];
    const doubt = (why: string, at: Value): Doubt => {
      return { ground: 'not-followed', cells: [], store: inventory.store(store).id, why, site: siteOf(at) };
    };
    const program = openings.find(({ opens }) => opens?.some((node) => store.writes.includes(node)));
    if (program) return doubt(`${code(store.name)} is named to ${program.what}.`, program.at);
    const read = unnamed(store.medium);
    if (!read) return [];
    const why = `What is read here as ${code(labelOf(read.place))} could be ${code(store.name)}.`;
    return doubt(why, network.graph.value(read.node));
  });
}
