import type { CellId } from '../../core/index.ts';
import type { Library } from '../catalogue/schema.ts';
import type { Hop, Search, State } from '../graph/search.ts';
import type { Keeper } from '../parts/store.ts';
import type { Action, Mechanism } from '../types.ts';

/** A route, while it is still made of nodes. */
export interface Finding {
  cell: CellId;
  hops: Hop[];
  /** Lower is better. */
  cost: number;
  /** The store at its end or, for the cells that read one, at its start. */
  store?: Keeper | undefined;
  changes?: Mechanism | undefined;
}

/** The state in which a search reaches one of these nodes most cheaply. */
export function nearest(
  search: Pick<Search, 'at'>,
  nodes: readonly number[],
  accept: (state: State) => boolean = () => true,
): State | undefined {
  let best: State | undefined;
  for (const node of nodes) {
    const state = search.at(node).find(accept);
    if (state && (!best || state.cost < best.cost)) best = state;
  }
  return best;
}

/** Something that a decision sets off, and that gives a result. */
export interface Deed {
  does: Action['does'];
  /** From the decision to the place where it is carried out. */
  hops: Hop[];
  cost: number;
  result: number;
  /** The model called it as a tool, and did not merely supply a query. */
  asTool: boolean;
  library?: Library | undefined;
}
