import { InputError, type SourceFile } from '../../core/index.ts';
import type { SetAside } from '../../flow/index.ts';
import { findMismatches } from '../mismatches.ts';
import type { Ruling } from '../schema/user-review.ts';
import { type Audit, auditSchema } from '../schema.ts';
import { lookUpInAudit, lookUpInSources } from './add.ts';
import { refuseRepeats } from './conflicts.ts';
import { ReviewError } from './error.ts';
import { judgeAgain } from './judge.ts';
import { rule } from './rule.ts';
import type { Decision } from './schema.ts';
import { incompleteCells, noteIncomplete, setAsideIn } from './unlisted.ts';

interface Review {
  file: string;
  decisions: Decision[];
  setAside: SetAside;
}

/** The audit as it was before any review was applied to it. */
function withdraw(file: string, { userReview, ...audit }: Audit): Audit {
  if (!userReview) return audit;
  const { unreviewed } = userReview;
  const cells = audit.cells.map((cell) => unreviewed?.cells.find(({ id }) => id === cell.id) ?? cell);
  const { data } = auditSchema.safeParse({ ...audit, cells, level: unreviewed?.level });
  if (data) return { ...data, mismatches: findMismatches(data) };
  throw new InputError(
    `${file}: cannot be applied, as userReview.unreviewed in the audit is damaged. Run halo read again.`,
  );
}

/** Two decisions may name one thing in different ways, which shows only against the audit. */
function refuseConflicts(file: string, decisions: Decision[], rulings: Ruling[]): void {
  const subjects = rulings.map(({ state, cell, evidence, store }) =>
    state === 'applied' ? (store ?? `${cell} ${evidence}`) : undefined,
  );
  refuseRepeats(file, decisions, subjects);
  for (const [at, { verdict, state, cell, evidence }] of rulings.entries()) {
    if (verdict !== 'accept' || state !== 'applied') continue;
    const other = rulings.findIndex(({ removed }) =>
      removed.some((each) => each.cell === cell && each.id === evidence),
    );
    if (other < 0) continue;
    throw new ReviewError(
      `${file}: decisions[${at}]: accepts a route of the store that decisions[${other}] declares not memory. ` +
        'Keep one of the two.',
    );
  }
}

export function applyDecisions(review: Review, given: Audit, files?: SourceFile[]): Audit {
  const { file, decisions } = review;
  const audit = withdraw(file, given);
  if (decisions.length === 0) return audit;
  const lookUp = files ? lookUpInSources(files) : lookUpInAudit(given);
  const outcomes = decisions.map((decision) => rule(decision, audit, lookUp));
  const rulings = outcomes.map(({ ruling }) => ruling);
  refuseConflicts(file, decisions, rulings);

  const setAside = files
    ? setAsideIn(audit, review.setAside)
    : (given.userReview?.setAside ?? { routes: [], stores: [] });
  const incomplete = incompleteCells(audit, rulings, setAside);
  const judged = judgeAgain(audit, outcomes, incomplete);
  const changed = audit.cells
    .filter(({ status, label, reason }, at) => {
      const now = judged.cells[at];
      return now?.status !== status || now.label !== label || now.reason !== reason;
    })
    .map(({ id, status, label, reason }) => ({ id, status, label, ...(reason && { reason }) }));
  const applied = rulings.filter(({ state }) => state === 'applied');
  const touched = new Set(applied.flatMap(({ cell, removed }) => [cell, ...removed.map((each) => each.cell)]));
  const unreviewed = { cells: audit.cells.filter(({ id }) => touched.has(id)), level: audit.level };
  return auditSchema.parse({
    ...audit,
    ...judged,
    userReview: {
      decisions: rulings.map((ruling) => noteIncomplete(ruling, incomplete)),
      changed,
      unreviewed,
      ...(setAside.routes.length + setAside.stores.length > 0 && { setAside }),
      ...(incomplete.length > 0 && { incomplete }),
    },
  } satisfies Audit);
}
