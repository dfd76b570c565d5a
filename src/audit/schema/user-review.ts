import { z } from 'zod';
import { anchor, cellId, label, reason, status } from './basics.ts';

/** Stands on evidence that the user accepted or added. */
export const userMark = z.object({ verdict: z.enum(['accept', 'add']), reason: z.string() });

const decision = z.object({
  verdict: z.enum(['accept', 'reject', 'add', 'not-memory']),
  reason: z.string(),
  cell: cellId.optional(),
  /** The id of a route, a claim or a denial. */
  evidence: z.string().optional(),
  store: z.string().optional(),
  /** `gone`: what it was about is no longer found, so it has no effect. */
  state: z.enum(['applied', 'gone']),
  /** What it took out of the cells. */
  removed: z.array(
    z.object({ cell: cellId, id: z.string(), kind: z.enum(['route', 'claim', 'denial']), anchors: z.array(anchor) }),
  ),
});

export const userReview = z.object({
  decisions: z.array(decision),
  /** The cells whose status, reason or label the decisions changed, as they were before. */
  changed: z.array(z.object({ id: cellId, status, label, reason: reason.optional() })),
});
