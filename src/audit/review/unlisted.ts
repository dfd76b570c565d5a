import type { CellId } from '../../core/index.ts';
import { MOST_ROUTES, type SetAside } from '../../flow/index.ts';
import { routesOf } from '../cells.ts';
import { overruling, type Ruling, type SetAsideIds } from '../schema/user-review.ts';
import type { Audit, RouteEvidence } from '../schema.ts';

const NOTE =
  'The cell may have routes that this audit had no room for, so its status and the level may be too low. ' +
  'Run `halo read` with this review, and name each route by its present id.';

/** Those of the audit's routes and stores that the tracer was told to make room beside. */
export function setAsideIn({ cells, stores }: Audit, setAside: SetAside): SetAsideIds {
  return {
    routes: cells.flatMap(routesOf).flatMap(({ id }) => (setAside.routes.has(id) ? id : [])),
    stores: stores.flatMap(({ id }) => (setAside.stores.has(id) ? id : [])),
  };
}

/**
 * The cells that lose a route, and whose list was full: the next route, which the audit does not hold, could change
 * the status or the level. The tracer keeps one list for the stores that were set aside, and one for the rest.
 */
export function incompleteCells({ cells }: Audit, rulings: Ruling[], setAside: SetAsideIds): CellId[] {
  const removed = rulings.flatMap((ruling) => ruling.removed);
  const ruledOut = rulings.flatMap(({ state, store }) => (state === 'applied' && store) || []);
  const isAside = ({ from, to }: RouteEvidence): boolean => [from, to].some((id) => setAside.stores.includes(id));
  const isBack = setAside.stores.some((id) => !ruledOut.includes(id));
  return cells.flatMap((cell) => {
    if (overruling(rulings, cell.id)) return [];
    const counted = routesOf(cell).filter(({ id }) => !setAside.routes.includes(id));
    const lists = [counted.filter((route) => !isAside(route)), isBack ? counted.filter(isAside) : []];
    const isRemoved = ({ id }: RouteEvidence): boolean => removed.some((one) => one.cell === cell.id && one.id === id);
    return lists.some((list) => list.length >= MOST_ROUTES && list.some(isRemoved)) ? cell.id : [];
  });
}

/** Says so beside each decision that takes a route out of such a cell. */
export function noteIncomplete(ruling: Ruling, incomplete: CellId[]): Ruling {
  if (!ruling.removed.some(({ cell, kind }) => kind === 'route' && incomplete.includes(cell))) return ruling;
  return { ...ruling, note: ruling.note ? `${ruling.note} ${NOTE}` : NOTE };
}
