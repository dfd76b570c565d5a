import { z } from 'zod';
import { anchor, anchors, cellId, count, label, reason, status } from './basics.ts';

/** A reviewer's objection to something that halo found. It stands beside the status and never changes it. */
export const dispute = z.object({
  by: z.string(),
  /** The id of the route, claim or denial. */
  evidence: z.string(),
  reason: z.string(),
  anchors,
});

/** The fields of the epistemic report that code cannot fill, by the kind of record that has them. */
export const JUDGEMENT_FIELDS = {
  route: ['epistemic-authority', 'content-relation', 'delegated-visibility', 'invalidation'],
  object: ['truth-apt-content', 'claimed-role'],
  claim: ['supported-conclusion'],
} as const;

export const judgementField = z.enum(Object.values(JUDGEMENT_FIELDS).flat());

const judgement = z.object({
  by: z.string(),
  /** The id of a route, a store, a model call or a claim. */
  record: z.string(),
  field: judgementField,
  text: z.string(),
  anchors,
});

/** In tokens. `replayed` counts those of replies that came from the disk cache, which cost nothing. */
const usage = z.object({ input: count, output: count, cacheWrite: count, cacheRead: count, replayed: count });

const opinion = z.object({
  id: cellId,
  /** The label that counts in the vote. */
  label,
  /** The label that the reviewer gave, where it counts as unknown because no quote for it was found. */
  unsupported: label.optional(),
  rationale: z.string(),
  anchors: z.array(anchor),
  /** For a revision: what the system changes. */
  what: z.string().optional(),
});

const review = z.object({
  /** Such as `claude-opus-5-6#2`. */
  id: z.string(),
  model: z.string(),
  /** Why there is no review. It then has no cells and no vote. */
  failure: z.string().optional(),
  cells: z.array(opinion),
  /** The files that it opened, beyond what it was shown. */
  filesRead: z.array(z.string()),
  /** Quotes that do not stand in the sources, and findings that were left with none. */
  dropped: z.object({ quotes: count, findings: count }),
  usage,
});

const verdict = z.object({
  id: cellId,
  /** What halo said before any model was asked. */
  offline: z.object({ status, label, reason: reason.optional() }),
  /** Missing where every review failed. */
  vote: label.optional(),
});

/** A cell on which the reviews differ, from each other or from the offline label. */
const disagreement = z.object({ cell: cellId, offline: label, vote: label, labels: z.record(z.string(), label) });

/** One review's own words. Each sentence rests on a quote that stands in the sources, and `dropped` counts the others. */
const writing = z.object({
  by: z.string(),
  sentences: z.array(z.object({ text: z.string(), anchors })),
  dropped: count,
});

export const panel = z.object({
  reviews: z.array(review).min(1),
  /** One review stands for the vote. */
  lone: z.boolean(),
  cells: z.array(verdict),
  disagreements: z.array(disagreement),
  /** At most one for each field of a record. */
  judgements: z.array(judgement),
  /** What the system is, and how its loop runs. */
  account: writing.optional(),
  /** What the sources support. It is by the same review as the account. */
  conclusion: writing.optional(),
  usage,
});

export type Panel = z.infer<typeof panel>;
export type Review = z.infer<typeof review>;
export type Dispute = z.infer<typeof dispute>;
export type Judgement = z.infer<typeof judgement>;
