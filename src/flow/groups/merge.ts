import { CELLS, ranked } from '../../core/index.ts';
import { MOST_LEADS, Room } from '../listed.ts';
import type { Flow, Lead, Route, SetAside } from '../types.ts';
import { mergeRuntimes } from './merge-runtime.ts';
import type { GroupFlow } from './types.ts';

/** As in one trace, what the user has ruled out is still listed, but crowds out no other route. */
function bestOf(routes: Route[], stores: Set<string>, setAside: SetAside | undefined): Route[] {
  const isAside = ({ from, to }: Route): boolean => [from, to].some((id) => setAside?.stores.has(id));
  return [routes.filter((route) => !isAside(route)), routes.filter(isAside)].flatMap((some) => {
    const room = new Room(setAside?.routes);
    return some.filter(({ id, from, to }) => {
      const store = [from, to].find((end) => stores.has(end));
      const fits = room.has(store);
      if (fits) room.take(id, store);
      return fits;
    });
  });
}

/** Each group's nearest first. */
function nearestOf(groups: Lead[][]): Lead[] {
  const placed = groups.flatMap((leads) => [...leads.entries()]);
  const leads = ranked(placed, ([at]) => at).map(([, lead]) => lead);
  return leads.filter((lead) => leads.find(({ ends }) => ends === lead.ends) === lead).slice(0, MOST_LEADS);
}

/** One flow from those of a target's groups, with the best routes of all. */
export function mergeFlows(flows: GroupFlow[], setAside: SetAside | undefined): Flow {
  const costs = new Map(flows.flatMap((flow) => [...(flow.costs ?? [])]));
  const all = ranked(
    flows.flatMap((flow) => flow.routes),
    ({ id }) => costs.get(id) ?? 0,
  );
  const stores = new Set(flows.flatMap((flow) => flow.stores.map(({ id }) => id)));
  const routes = CELLS.flatMap((cell) =>
    bestOf(
      all.filter((route) => route.cell === cell),
      stores,
      setAside,
    ),
  );
  const fittings = flows.flatMap((flow) => flow.declared ?? []);
  const open = CELLS.filter((cell) => !routes.some((route) => route.cell === cell));
  return {
    entries: flows.flatMap((flow) => flow.entries),
    inputs: flows.flatMap((flow) => flow.inputs),
    models: flows.flatMap((flow) => flow.models),
    stores: flows.flatMap((flow) => flow.stores),
    nearMemories: flows.flatMap((flow) => flow.nearMemories ?? []),
    actions: flows.flatMap((flow) => flow.actions),
    routes,
    leads: open.flatMap((cell) => nearestOf(flows.map(({ leads }) => leads.filter((lead) => lead.cell === cell)))),
    doubts: flows.flatMap((flow) => flow.doubts),
    unrequested: flows.flatMap((flow) => flow.unrequested),
    approvals: flows.flatMap((flow) => flow.approvals),
    runtime: mergeRuntimes(flows.flatMap((flow) => flow.runtime ?? [])),
    safeguards: flows.flatMap((flow) => flow.safeguards ?? []).filter(({ on }) => routes.some(({ id }) => id === on)),
    gaps: flows.flatMap((flow) => flow.gaps),
    ...(fittings.length > 0 && {
      declared: {
        unplaced: fittings.flatMap(({ unplaced }) => unplaced),
        struck: fittings.flatMap(({ struck }) => struck),
      },
    }),
  };
}
