import type { Value } from '../../code/index.ts';
import { REVISION_CELLS } from '../../core/index.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import type { Keeper } from '../parts/store.ts';
import { nearest } from './finding.ts';

const MOST_STEPS = 3000;

/** The object whose fields a value lists, as `x.__dict__` and `vars(x)` do. */
function listed({ op, name, inputs: [first, second] }: Value): Value | undefined {
  if (op === 'member') return name === '__dict__' ? first : undefined;
  return op === 'call' && first?.op === 'read' && first.name === 'vars' ? second : undefined;
}

/** How a field comes to be saved to one of the stores with all the others of its object, though no line names it. */
export function snapshotOf(
  { network }: Parts,
  field: Keeper,
  stores: Keeper[],
): { store: Keeper; hops: Hop[] } | undefined {
  const { graph, linker, live } = network;
  const owners = new Set(field.reads.flatMap((node) => linker.cellsOf(graph.value(node)).map(({ owner }) => owner)));
  const listings = [...live.values()].filter((value) => {
    const object = listed(value);
    return (object ? linker.things(object) : []).some(
      (thing) => thing.kind === 'instance' && linker.classes.family(thing).some((one) => owners.has(one)),
    );
  });
  const search = network.search(
    listings.flatMap((value) => graph.nodes(value)),
    { budget: { steps: MOST_STEPS, hides: REVISION_CELLS } },
  );
  for (const store of stores) {
    const write = nearest(search, store.writes);
    if (write) return { store, hops: search.route(write) };
  }
  return undefined;
}
