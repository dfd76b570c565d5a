import { CELLS, type CellId, unique } from '../core/index.ts';
import { routesOf } from './cells.ts';
import type { Audit, RouteEvidence } from './schema.ts';

/** A store by its name, with the cells that it has a route for. Namesakes are one memory to their maintainer. */
export interface Memory {
  name: string;
  isVariable: boolean;
  cells: CellId[];
  /** The best route of each of these cells. A store that halo does not take for memory has the flows, but no routes. */
  routes: Map<CellId, RouteEvidence>;
}

/**
 * Whether a store counts as memory leans on the names around it, which a refactoring changes. Its flows do not, so
 * those of the stores that fell short are given too.
 */
export function memoriesOf({ cells, stores, nearMemories = [], userReview }: Audit): Memory[] {
  const byId = new Map(stores.map((store) => [store.id, store]));
  const memories = new Map<string, Memory>();
  const named = (name: string, medium: string): Memory => {
    const memory = memories.get(name) ?? { name, isVariable: medium === 'variable', cells: [], routes: new Map() };
    memories.set(name, memory);
    return memory;
  };
  for (const { name, medium, use } of stores) if (use === 'memory') named(name, medium);
  for (const cell of cells) {
    for (const route of routesOf(cell).toReversed()) {
      const store = byId.get(route.from) ?? byId.get(route.to);
      if (store) named(store.name, store.medium).routes.set(cell.id, route);
    }
  }
  for (const memory of memories.values()) memory.cells = CELLS.filter((id) => memory.routes.has(id));
  const open = cells.filter(({ reason }) => reason !== 'overruled').map(({ id }) => id);
  const reviewed = (userReview?.decisions ?? []).flatMap(({ store }) =>
    store ? (byId.get(store)?.name ?? store) : [],
  );
  for (const { name, medium, cells: flows } of nearMemories) {
    if (memories.get(name)?.routes.size || reviewed.includes(name)) continue;
    const memory = named(name, medium);
    memory.cells = open.filter((id) => flows.includes(id) || memory.cells.includes(id));
  }
  return [...memories.values()];
}

/** The names that a user's word may stand for: itself, else itself in another case, else the end of a longer name. */
export function namesLike(wanted: string, names: string[]): string[] {
  const folded = (name: string): string => name.normalize().toLowerCase();
  const endsIn = (long: string, short: string): boolean => [`.${short}`, `/${short}`].some((end) => long.endsWith(end));
  const tests = [
    (name: string) => name === wanted,
    (name: string) => folded(name) === folded(wanted),
    (name: string) => endsIn(folded(name), folded(wanted)) || folded(wanted).endsWith(`/${folded(name)}`),
  ];
  return tests.map((test) => unique(names.filter(test))).find(({ length }) => length > 0) ?? [];
}
