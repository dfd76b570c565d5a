import type { CellId } from '../../core/index.ts';
import { judgeCells, routesOf } from '../cells.ts';
import { findLevel } from '../level.ts';
import { findMismatches } from '../mismatches.ts';
import { overruling } from '../schema/user-review.ts';
import type { Anchor, Audit, Cell } from '../schema.ts';
import type { Evidence } from './match.ts';
import type { Outcome } from './rule.ts';

function evidenceLeft(cell: Cell, outcomes: Outcome[]): Evidence[] {
  const removed = outcomes.flatMap(({ ruling }) => ruling.removed).filter((each) => each.cell === cell.id);
  const marked = outcomes.flatMap((outcome) => (outcome.ruling.cell === cell.id && outcome.marked) || []);
  const kept = cell.evidence
    .filter(({ id }) => !removed.some((each) => each.id === id))
    .map((evidence) => marked.find(({ id }) => id === evidence.id) ?? evidence);
  const added = marked.filter(({ user }) => user?.verdict === 'add').sort((a, b) => (a.id < b.id ? -1 : 1));
  return [...kept, ...added];
}

function cellsLeft({ cells, coverage, doubts }: Audit, outcomes: Outcome[]): Cell[] {
  const found = cells.flatMap((cell) => evidenceLeft(cell, outcomes).map((evidence) => ({ cell: cell.id, evidence })));
  const rulings = outcomes.map(({ ruling }) => ruling);
  return judgeCells(found, { coverage, doubts }).map((cell, at): Cell => {
    const { id, status, label, evidence } = cell;
    if (overruling(rulings, id)) return { id, status, label, reason: 'overruled', evidence };
    const disputes = cells[at]?.disputes?.filter((dispute) => evidence.some((one) => one.id === dispute.evidence));
    return disputes?.length ? { ...cell, disputes } : cell;
  });
}

function levelLeft(audit: Audit, left: Audit, outcomes: Outcome[]): Audit['level'] {
  const witness = (wanted: number): Anchor[] =>
    audit.level.conditions.flatMap(({ level, anchor }) => (level === wanted && anchor) || []);
  const routes = left.cells.flatMap((cell) => routesOf(cell).map((evidence) => ({ cell: cell.id, evidence })));
  const disturbed = outcomes.some(({ ruling }) =>
    ruling.removed.some(({ cell, kind }) => kind === 'route' && (cell === 'revision' || cell === 'later_use')),
  );
  const used = new Set(routes.filter(({ cell }) => cell === 'later_use').map(({ evidence }) => evidence.from));
  const guards = routes.flatMap(({ cell, evidence }) =>
    cell === 'revision' && used.has(evidence.to) ? evidence.guards : [],
  );
  // The approval may have been that of a revision which is now ruled out.
  const approvals = witness(5).filter(
    ({ source, path, startLine }) =>
      !disturbed ||
      guards.some((guard) => guard.source === source && guard.path === path && guard.startLine === startLine),
  );
  return findLevel({ routes, parts: left, leads: [], unrequested: witness(3), approvals });
}

/**
 * The statuses, labels, mismatches and level that follow from the evidence which the decisions leave. An `incomplete`
 * cell may have further routes, so nothing says that it has none.
 */
export function judgeAgain(
  audit: Audit,
  outcomes: Outcome[],
  incomplete: CellId[],
): Pick<Audit, 'cells' | 'mismatches' | 'level'> {
  const ruledOut = new Set(outcomes.flatMap(({ ruling }) => (ruling.state === 'applied' && ruling.store) || []));
  const stores = audit.stores.filter(({ id }) => !ruledOut.has(id));
  const why = 'The audit does not hold all the routes of this cell, and those that it holds are ruled out.';
  const unlisted = incomplete.map((id) => ({ ground: 'budget' as const, cells: [id], why }));
  const doubted = { ...audit, stores, doubts: [...unlisted, ...(audit.doubts ?? [])] };
  const left = { ...doubted, cells: cellsLeft(doubted, outcomes) };
  return { cells: left.cells, mismatches: findMismatches(left), level: levelLeft(audit, left, outcomes) };
}
