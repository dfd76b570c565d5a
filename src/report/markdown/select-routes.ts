import { type Audit, type Cell, JUDGEMENT_FIELDS, type RouteEvidence, routesOf } from '../../audit/index.ts';
import { append, type CellId, ranked } from '../../core/index.ts';
import { distinct, locator } from '../text.ts';
import { isModel, isStore, type Model, type Part, type Store } from './phrases.ts';
import { FULL, type Room } from './room.ts';

/** One way into or out of a memory or a decision. Cells that have the same steps share it. */
export interface Leg extends RouteEvidence {
  /** The first cell that it wires, which decides how it is described. */
  cell: CellId;
  cells: CellId[];
  /** The ids under which it stands in the audit. */
  aliases: string[];
}

/** All the routes of one memory or one decision. Its own fields are those of its first leg. */
export interface RouteRecord extends Leg {
  subject: Store | Model | undefined;
  legs: Leg[];
}

/** Whether a reviewer filled a field of this record, or disputes it in this cell. */
export function isReviewed({ panel }: Audit, kind: keyof typeof JUDGEMENT_FIELDS, id: string, cell?: Cell): boolean {
  const fields: readonly string[] = JUDGEMENT_FIELDS[kind];
  const judged = panel?.judgements.some(({ record, field }) => record === id && fields.includes(field));
  return Boolean(judged || cell?.disputes?.some(({ evidence }) => evidence === id));
}

function legsOf({ cells }: Audit): Leg[] {
  const legs = new Map<string, Leg>();
  for (const cell of cells) {
    for (const route of routesOf(cell)) {
      const steps = route.anchors.map((anchor) => anchor.source + locator(anchor));
      const key = JSON.stringify([route.from, route.to, steps, route.by, route.user]);
      const leg = legs.get(key) ?? { ...route, cell: cell.id, cells: [], aliases: [] };
      leg.cells.push(cell.id);
      leg.aliases.push(route.id);
      leg.changes ??= route.changes;
      legs.set(key, leg);
    }
  }
  return [...legs.values()];
}

export function selectRoutes(audit: Audit, parts: Map<string, Part>, room: Room): RouteRecord[] {
  const firsts = new Set(audit.cells.flatMap((cell) => routesOf(cell)[0]?.id ?? []));
  const cut = new Set(audit.run?.cuts.flatMap(({ routes }) => routes));
  const isDue = ({ aliases, user }: Leg): boolean =>
    !!user ||
    aliases.some(
      (id) => firsts.has(id) || cut.has(id) || audit.cells.some((cell) => isReviewed(audit, 'route', id, cell)),
    );
  const subjectOf = ({ from, to }: Leg): Store | Model | undefined => {
    const ends = [parts.get(to), parts.get(from)];
    return ends.find(isStore) ?? ends.find(isModel);
  };
  const groups = new Map<string, Leg[]>();
  for (const leg of legsOf(audit)) {
    const subject = subjectOf(leg);
    // A route that a model or the user marked has a record of its own, so that the mark is not lost or spread.
    const isApart = !subject || leg.by || leg.user;
    append(groups, isApart ? leg.id : subject.id.replace(/^store-/, 'memory-').replace(/^model-/, 'decision-'), leg);
  }

  const left = { memories: room.memories, decisions: room.decisions };
  const sites = new Set<string>();
  return ranked(groups, ([, legs]) => -legs.filter(isDue).length).flatMap(([id, all]): RouteRecord | [] => {
    const [first] = all;
    if (!first) return [];
    const subject = subjectOf(first);
    // One helper may write a file under several names. To a reader those are one store.
    const site = (isStore(subject) && subject.writers.map(locator).join()) || id;
    // That input reaches one more model is no finding, unless a setting must allow it.
    const isTelling = all.some(({ cell, flag }) => cell !== 'S->A' || flag);
    const hasRoom =
      room === FULL || (isTelling && !sites.has(site) && left[isStore(subject) ? 'memories' : 'decisions']-- > 0);
    sites.add(site);
    if (!hasRoom && !all.some(isDue)) return [];
    const sides = [all.filter(({ to }) => to === subject?.id), all.filter(({ to }) => to !== subject?.id)];
    const legs = sides.flatMap((side) =>
      room === FULL ? side : side.some(isDue) ? side.filter(isDue) : side.slice(0, 1),
    );
    const [cells, aliases] = [distinct(all.flatMap((leg) => leg.cells)), all.flatMap((leg) => leg.aliases)];
    return { ...(legs[0] ?? first), id, subject, legs, cells, aliases };
  });
}
