import { z } from 'zod';
import { anchor, cellId, count, label, reason, status } from './basics.ts';

/** Stands on evidence that the user accepted or added. */
export const userMark = z.object({ verdict: z.enum(['accept', 'add']), reason: z.string() });

const decision = z.object({
  verdict: z.enum(['accept', 'reject', 'add', 'not-memory']),
  reason: z.string(),
  cell: cellId.optional(),
  /**
   * The id of a route, a claim or a denial: the present one, where the decision was applied. A `reject` with none
   * overrules the whole cell.
   */
  evidence: z.string().optional(),
  store: z.string().optional(),
  /**
   * Only `applied` has an effect. `gone`: what it was about is no longer found. `ambiguous`: it fits several things.
   * `unchecked`: it adds evidence, and the sources were not at hand to look that up.
   */
  state: z.enum(['applied', 'gone', 'ambiguous', 'unchecked']),
  /** Why it has no effect, or what to mend in the file. */
  note: z.string().optional(),
  /** Where it had no effect: the decision as the file has it, so that a page's export loses nothing. */
  written: z.record(z.string(), z.unknown()).optional(),
  /** What it took out of the cells. */
  removed: z.array(
    z.object({ cell: cellId, id: z.string(), kind: z.enum(['route', 'claim', 'denial']), anchors: z.array(anchor) }),
  ),
});

const setAside = z.object({ routes: z.array(z.string()), stores: z.array(z.string()) });

export const userReview = z.object({
  decisions: z.array(decision),
  /** The cells whose status, reason or label the decisions changed, as they were before. */
  changed: z.array(z.object({ id: cellId, status, label, reason: reason.optional() })),
  /**
   * The cells that the decisions touched, whole, and the level, as they were before. A withdrawn decision is undone
   * from these. The audit's schema refers to this one, so their shape is checked where they are put back.
   */
  unreviewed: z
    .object({ cells: z.array(z.looseObject({ id: cellId })), level: z.looseObject({ atLeast: count }) })
    .optional(),
  /** The routes and stores that were ruled out when the code was traced, and so took the place of no other. */
  setAside: setAside.optional(),
  /** The cells that lost a route and may have others, which the audit had no room for. */
  incomplete: z.array(cellId).optional(),
});

/** The decision that rejects this cell as a whole, if there is one. */
export function overruling(rulings: Ruling[], id: Ruling['cell']): Ruling | undefined {
  return rulings.find(({ verdict, cell, evidence }) => verdict === 'reject' && cell === id && evidence === undefined);
}

export type SetAsideIds = z.infer<typeof setAside>;
export type Ruling = z.infer<typeof decision>;
