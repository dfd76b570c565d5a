import { type CellId, redact } from '../../core/index.ts';
import { routesOf } from '../cells.ts';
import type { Ruling } from '../schema/user-review.ts';
import type { Audit } from '../schema.ts';
import { addedId, type LookUp } from './add.ts';
import { type Evidence, type Match, matchEvidence, matchStore } from './match.ts';
import type { Decision } from './schema.ts';

export interface Outcome {
  ruling: Ruling;
  /** What the decision accepts or adds, with the user's mark on it. */
  marked?: Evidence;
}

const removal = (cell: CellId, { id, kind, anchors }: Evidence): Ruling['removed'][number] => ({
  cell,
  id,
  kind,
  anchors,
});

function redacted(decision: Decision): Ruling['written'] {
  return JSON.parse(
    JSON.stringify(decision, (_, value: unknown) => (typeof value === 'string' ? redact(value) : value)),
  );
}

/** What one decision does to an audit that has no review in it. No decision depends on another. */
export function rule(decision: Decision, audit: Audit, lookUp: LookUp): Outcome {
  const reason = redact(decision.reason);
  const told = ({
    state,
    note,
  }: Match<unknown>): Pick<Ruling, 'verdict' | 'reason' | 'state' | 'note' | 'written'> => ({
    verdict: decision.verdict,
    reason,
    state,
    ...(note && { note: redact(note) }),
    ...(state !== 'applied' && { written: redacted(decision) }),
  });

  if (decision.verdict === 'not-memory') {
    const match = matchStore(decision, audit);
    const id = match.found?.id;
    const removed = audit.cells.flatMap((cell) =>
      routesOf(cell)
        .filter(({ from, to }) => from === id || to === id)
        .map((route) => removal(cell.id, route)),
    );
    return { ruling: { ...told(match), store: id ?? redact(decision.store), removed } };
  }

  const { cell, verdict } = decision;
  const id = decision.verdict === 'add' ? addedId(decision) : decision.evidence;
  if (id === undefined) {
    const all = audit.cells.find((each) => each.id === cell)?.evidence ?? [];
    return { ruling: { ...told({ state: 'applied' }), cell, removed: all.map((each) => removal(cell, each)) } };
  }
  const match = decision.verdict === 'add' ? lookUp(decision) : matchEvidence(id, decision, audit);
  const { found } = match;
  const evidence = found?.id ?? redact(id);
  const ruling = { ...told(match), cell, evidence, removed: [] };
  if (!found) return { ruling };
  if (verdict === 'reject') return { ruling: { ...ruling, removed: [removal(cell, found)] } };
  return { ruling, marked: { ...found, user: { verdict, reason } } };
}
