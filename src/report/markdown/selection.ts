import {
  type Anchor,
  type Audit,
  type Cell,
  JUDGEMENT_FIELDS,
  type RouteEvidence,
  routesOf,
  statementsOf,
} from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { distinct, locator } from '../text.ts';
import { whyNotMemory } from '../user-review.ts';

export type Store = Audit['stores'][number];
export type Model = Audit['models'][number];
export type Part = Store | Model | Audit['inputs'][number] | Audit['actions'][number];

export interface ShownRoute extends RouteEvidence {
  /** The first cell that it wires, which decides how it is described. */
  cell: CellId;
  cells: CellId[];
  /** The ids under which these same steps stand in the audit, one for each cell. */
  aliases: string[];
}

export interface ShownClaim {
  id: string;
  kind: 'claim' | 'denial' | 'headline';
  cells: CellId[];
  anchors: Anchor[];
  section: string[];
  reportsRun: boolean;
  /** The id of its sentence in the audit. */
  passage: string;
  /** The reviews that found it, and the cells for which they did. halo may have found it for others. */
  by?: string[];
  modelCells: CellId[];
  user?: RouteEvidence['user'];
}

/** What the report gives a record. It cites no other id. */
export interface Selection {
  audit: Audit;
  parts: Map<string, Part>;
  routes: ShownRoute[];
  /** Every route of the audit, shown or not. */
  all: RouteEvidence[];
  claims: ShownClaim[];
  objects: (Store | Model)[];
}

const CLAIMS_A_CELL = 2;
const SLOGANS = 4;
const FURTHER_OBJECTS = 4;

/** One helper may write a file under several names. To a reader those are one store. */
function writeSites({ id, writers }: Store): string {
  return writers.map((anchor) => anchor.source + locator(anchor)).join() || id;
}

/** Whether a reviewer filled a field of this record, or disputes it in this cell. */
function isReviewed({ panel }: Audit, kind: keyof typeof JUDGEMENT_FIELDS, id: string, cell?: Cell): boolean {
  const fields: readonly string[] = JUDGEMENT_FIELDS[kind];
  const judged = panel?.judgements.some(({ record, field }) => record === id && fields.includes(field));
  return Boolean(judged || cell?.disputes?.some(({ evidence }) => evidence === id));
}

/** The best route of each cell, a second where it brings in a memory that no other shows, those reviewed or cut. */
function selectRoutes(audit: Audit): ShownRoute[] {
  const { cells, stores } = audit;
  const sites = new Map(stores.map((store) => [store.id, writeSites(store)]));
  const unseen = new Set(stores.filter(({ use }) => use !== 'write-only').map(writeSites));
  const storesOn = ({ from, to }: RouteEvidence): string[] => [from, to].flatMap((end) => sites.get(end) ?? []);
  const see = (route: RouteEvidence): void => {
    for (const store of storesOn(route)) unseen.delete(store);
  };
  for (const [best] of cells.map(routesOf)) if (best) see(best);

  const cut = new Set(audit.run?.cuts.flatMap(({ routes }) => routes));
  const shown = new Map<string, ShownRoute>();
  for (const cell of cells) {
    const [best, ...others] = routesOf(cell);
    const second = others.find((route) => storesOn(route).some((store) => unseen.has(store)));
    const reviewed = others.filter(({ id, user }) => user || cut.has(id) || isReviewed(audit, 'route', id, cell));
    for (const route of distinct([best, second, ...reviewed]).filter((candidate) => candidate !== undefined)) {
      see(route);
      const steps = route.anchors.map((anchor) => anchor.source + locator(anchor));
      // A route that a model or the user marked never shares a record with a plain one, where it would lose its mark.
      const key = JSON.stringify([route.from, route.to, route.changes, steps, route.by, route.user]);
      const record = shown.get(key) ?? { ...route, cell: cell.id, cells: [], aliases: [] };
      record.cells.push(cell.id);
      record.aliases.push(route.id);
      shown.set(key, record);
    }
  }
  return [...shown.values()];
}

function selectClaims(audit: Audit): ShownClaim[] {
  const { cells, headlines } = audit;
  const shown = new Map<string, ShownClaim>();
  const slogans = headlines.filter(
    ({ slogan }, index) =>
      headlines.findIndex((other) => other.slogan.toLowerCase() === slogan.toLowerCase()) === index,
  );
  for (const cell of cells) {
    const claims = statementsOf(cell, 'claim');
    const run = cell.id === 'later_use' ? claims.filter(({ reportsRun }) => reportsRun).slice(0, 1) : [];
    const chosen = [...claims.slice(0, CLAIMS_A_CELL), ...run, ...statementsOf(cell, 'denial').slice(0, 1)];
    const reviewed = statementsOf(cell).filter(({ id, user }) => user || isReviewed(audit, 'claim', id, cell));
    for (const statement of new Set([...chosen, ...reviewed])) addClaim(shown, { ...statement, cells: [cell.id] });
  }
  for (const { needs, ...headline } of slogans.slice(0, SLOGANS)) {
    addClaim(shown, { ...headline, kind: 'headline', cells: needs, reportsRun: false });
  }
  return [...shown.values()];
}

/** One sentence may claim one cell, deny another and hold a slogan: each of those is a record of its own. */
function addClaim(shown: Map<string, ShownClaim>, claim: Omit<ShownClaim, 'passage' | 'modelCells'>): void {
  const id = claim.kind === 'claim' ? claim.id : `${claim.kind}-${claim.id}`;
  const known = shown.get(id);
  const by = distinct([...(known?.by ?? []), ...(claim.by ?? [])]);
  shown.set(id, {
    ...(known?.user && { user: known.user }),
    ...claim,
    id,
    passage: claim.id,
    cells: distinct([...(known?.cells ?? []), ...claim.cells]),
    modelCells: [...(known?.modelCells ?? []), ...(claim.by ? claim.cells : [])],
    ...(by.length > 0 && { by }),
  });
}

/** Memories and model calls that no route shown has, so that the inventory does not pass them over. */
function furtherObjects({ stores, models }: Audit, all: RouteEvidence[], used: Set<string>): string[] {
  const cited = new Set(all.flatMap(({ from, to, through }) => [from, to, ...through]));
  const sites = new Set(stores.filter(({ id }) => used.has(id)).map(writeSites));
  const kept = stores.filter((store) => store.seenBy && store.lifetime === 'durable' && !sites.has(writeSites(store)));
  const asked = models.filter(
    ({ id, role, reached = true }) => reached && !used.has(id) && (cited.has(id) || role !== 'deciding'),
  );
  return [kept, asked].flatMap((some) => some.slice(0, FURTHER_OBJECTS).map(({ id }) => id));
}

export function select(audit: Audit): Selection {
  const { inputs, actions, stores, models } = audit;
  const routes = selectRoutes(audit);
  const used = new Set(routes.flatMap(({ from, to, through }) => [from, to, ...through]));
  const all = audit.cells.flatMap(routesOf);
  for (const id of furtherObjects(audit, all, used)) used.add(id);
  for (const { id } of stores) if (whyNotMemory(audit, id) !== undefined) used.add(id);
  return {
    audit,
    all,
    parts: new Map([...inputs, ...actions, ...models, ...stores].map((part) => [part.id, part])),
    routes,
    claims: selectClaims(audit),
    objects: [...stores, ...models].filter(({ id }) => used.has(id) || isReviewed(audit, 'object', id)),
  };
}
