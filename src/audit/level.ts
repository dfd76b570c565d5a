import type { CellId } from '../core/index.ts';
import type { CitedFlow } from './cite-flow.ts';
import type { Anchor, Audit, RouteEvidence } from './schema.ts';

/** The level that wired routes alone support. Claims raise nothing. */
export function findLevel({ routes, parts, unrequested, approvals }: CitedFlow): Audit['level'] {
  const wired = (...cells: CellId[]): RouteEvidence[] =>
    cells.flatMap((id) => routes.filter(({ cell }) => cell === id)).map(({ evidence }) => evidence);
  const kept = new Set(
    parts.stores.filter(({ lifetime, use }) => lifetime === 'durable' && use !== 'write-only').map(({ id }) => id),
  );
  const recall = wired('M->A', 'M->S', 'later_use').find(({ from }) => kept.has(from));
  const write = wired('S->M', 'A->M', 'record', 'outcome', 'revision').find(({ to }) => kept.has(to));
  const check = wired('A->S', 'A->M').length > 0 ? wired('attribution')[0] : undefined;
  // The ends of a route that the user added name no store, so they cannot show that two routes meet.
  const revised = wired('revision').filter(({ basis }) => basis !== 'user');
  const revisionUsed = revised.some(({ to }) => wired('later_use').some(({ from }) => from === to));

  const tests: [needs: string, witness: Anchor | undefined][] = [
    ['state that is kept and read in a later session', recall?.anchors[0] ?? write?.anchors.at(-1)],
    ['state from an earlier session that guides an action or an observation', recall?.anchors.at(-1)],
    ['an action that nobody asked for', unrequested[0]],
    ['attribution, together with A->S or A->M', check?.anchors.at(-1)],
    ['an approved or bounded revision that a later action uses', revisionUsed ? approvals[0] : undefined],
  ];
  const conditions = tests.map(([needs, anchor], index) => ({
    level: index + 1,
    needs,
    met: anchor !== undefined,
    ...(anchor && { anchor }),
  }));
  const next = conditions.find(({ met }) => !met);
  return next ? { atLeast: next.level - 1, conditions, next: next.needs } : { atLeast: conditions.length, conditions };
}
