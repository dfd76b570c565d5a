import { type Anchor, type Audit, type RouteEvidence, type Statement, statementsOf } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { distinct } from '../text.ts';
import { FULL, type Room } from './room.ts';
import { isReviewed } from './select-routes.ts';

export interface ShownClaim {
  id: string;
  kind: 'claim' | 'denial' | 'headline' | 'result';
  cells: CellId[];
  anchors: Anchor[];
  section: string[];
  reportsRun: boolean;
  slogan?: string;
  /** The id of its sentence in the audit. */
  passage: string;
  /** The reviews that found it, and the cells for which they did. halo may have found it for others. */
  by?: string[];
  modelCells: CellId[];
  user?: RouteEvidence['user'];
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

const fromEachFile = (claims: Statement[]): Statement[] =>
  claims.filter(({ anchors }, at) => claims.findIndex((one) => one.anchors[0]?.path === anchors[0]?.path) === at);

/** Slogans and results first. Of a wired cell, only a firm claim is worth the room. */
export function selectClaims(audit: Audit, room: Room): ShownClaim[] {
  const { cells, headlines, results = [], mismatches } = audit;
  const shown = new Map<string, ShownClaim>();
  const slogans = [...new Map(headlines.toReversed().map((one) => [one.slogan.toLowerCase(), one])).values()];
  for (const { needs, ...headline } of headlines.filter((one) => slogans.includes(one)).slice(0, room.items + 1))
    addClaim(shown, { ...headline, kind: 'headline', cells: needs, reportsRun: false });
  for (const result of results.slice(0, room.items))
    addClaim(shown, { ...result, kind: 'result', cells: [], reportsRun: true });
  const accused = new Set(mismatches.flatMap(({ claims }) => claims.slice(0, 1)));
  for (const cell of cells) {
    const claims = statementsOf(cell, 'claim');
    const firm = cell.id === 'S->A' ? [] : claims.filter(({ loose }) => !loose);
    const run = cell.id === 'later_use' ? claims.filter(({ reportsRun }) => reportsRun).slice(0, 1) : [];
    const chosen = [
      ...(room === FULL
        ? claims
        : cell.status === 'wired'
          ? firm.slice(0, Math.min(1, room.claims))
          : fromEachFile(claims).slice(0, Math.max(1, room.claims))),
      ...run,
      ...statementsOf(cell, 'denial').slice(0, room === FULL ? undefined : 1),
      ...statementsOf(cell).filter(
        ({ id, user }) => user || isReviewed(audit, 'claim', id, cell) || (accused.has(id) && cell.status !== 'wired'),
      ),
    ];
    for (const statement of new Set(chosen)) addClaim(shown, { ...statement, cells: [cell.id] });
  }
  return [...shown.values()];
}
