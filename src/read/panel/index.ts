import {
  type Audit,
  auditSchema,
  buildAudit,
  type Cell,
  type Findings,
  type Label,
  openGate,
  type Panel,
  type Review,
  vote,
} from '../../audit/index.ts';
import { CELLS, type CellId, type Client, ranked, redact, type Usage } from '../../core/index.ts';
import { type Against, type Checked, checkReply } from './check.ts';
import { votedClaims } from './claims.ts';
import { type Retrace, withVotedParts } from './parts.ts';
import { type Seat, type Sitting, writeQuestions } from './questions.ts';
import { openShelf } from './shelf.ts';

/** An offline audit, with what it was built from. */
export interface Reading {
  audit: Audit;
  findings: Findings;
  retrace: Retrace;
}

async function hear(
  client: Client,
  sitting: Sitting,
  against: Against,
): Promise<{ review: Review; checked?: Checked }> {
  const { id, model } = sitting.seat;
  const answer = await client.ask(sitting.question);
  const heard = { id, model, filesRead: [...sitting.opened].sort(), usage: answer.usage };
  if ('failure' in answer) {
    return { review: { ...heard, failure: redact(answer.failure), cells: [], dropped: { quotes: 0, findings: 0 } } };
  }
  const checked = checkReply(id, answer.value, against);
  return { review: { ...heard, cells: checked.cells, dropped: checked.dropped }, checked };
}

function labelsOn(cell: CellId, reviews: Checked[]): Record<string, Label> {
  return Object.fromEntries(
    reviews.flatMap(({ id, cells }) => cells.filter((each) => each.id === cell).map(({ label }) => [id, label])),
  );
}

function total(reviews: Review[]): Usage {
  const sum = (kind: keyof Usage): number => reviews.reduce((tokens, { usage }) => tokens + usage[kind], 0);
  const [input, output, replayed] = [sum('input'), sum('output'), sum('replayed')];
  return { input, output, cacheWrite: sum('cacheWrite'), cacheRead: sum('cacheRead'), replayed };
}

/** Sentences of several reviews would not read as one text, so the review with the most that stand writes both. */
function fullestWritings(checked: Checked[]): Checked['writings'] | undefined {
  const written = checked.map(({ writings }) => writings).filter(({ account, conclusion }) => account ?? conclusion);
  return ranked(written, (both) => -Object.values(both).flatMap((one) => one?.sentences ?? []).length)[0];
}

function minutes(offline: Audit, reviews: Review[], checked: Checked[], votes: Map<CellId, Label>): Panel {
  return {
    reviews,
    lone: checked.length === 1,
    cells: offline.cells.map(({ id, status, label, reason }) => ({
      id,
      offline: { status, label, ...(reason && { reason }) },
      ...(votes.has(id) && { vote: votes.get(id) }),
    })),
    disagreements: offline.cells.flatMap(({ id, label }) => {
      const labels = labelsOn(id, checked);
      const voted = votes.get(id);
      const agreed = Object.values(labels).every((given) => given === label);
      return voted && !agreed ? [{ cell: id, offline: label, vote: voted, labels }] : [];
    }),
    judgements: checked
      .flatMap(({ judgements }) => judgements)
      .filter((one, index, all) => all.findIndex((it) => it.record === one.record && it.field === one.field) === index),
    ...fullestWritings(checked),
    usage: total(reviews),
  };
}

function withDisputes(cell: Cell, checked: Checked[]): Cell {
  const disputes = checked
    .flatMap((review) => review.disputes)
    .filter((dispute) => dispute.cell === cell.id)
    .filter((one, at, all) => all.findIndex((it) => it.by === one.by && it.evidence === one.evidence) === at)
    .map(({ cell: _, ...dispute }) => dispute);
  return disputes.length > 0 ? { ...cell, disputes } : cell;
}

/** Has the panel review an offline audit. What it changes is marked. */
export async function reviewAudit(
  { audit, findings, retrace }: Reading,
  seats: Seat[],
  client: Client,
): Promise<Audit> {
  const files = findings.sources.flatMap((source) => source.files);
  const against = { audit, shelf: openShelf(findings.sources), gate: openGate(files) };
  const heard = await Promise.all(
    writeQuestions(seats, audit, against.shelf).map((sitting) => hear(client, sitting, against)),
  );
  const checked = heard.flatMap((each) => each.checked ?? []);
  const voted = checked.length > 0 ? CELLS : [];
  const votes = new Map(voted.map((cell) => [cell, vote(cell, Object.values(labelsOn(cell, checked)))]));

  const known = findings.claims.claims;
  const claims = { ...findings.claims, claims: [...known, ...(await votedClaims(checked, votes, known, files))] };
  const flow = await withVotedParts(findings.flow, checked, votes, retrace);
  const rebuilt = buildAudit({ ...findings, flow, claims }, audit.system);
  const reviews = heard.map(({ review }) => review);
  return auditSchema.parse({
    ...rebuilt,
    cells: rebuilt.cells.map((cell) => withDisputes(cell, checked)),
    panel: minutes(audit, reviews, checked, votes),
  } satisfies Audit);
}
