import type { Audit, Cell, Mismatch, RouteEvidence } from '../audit/index.ts';
import { mismatchMark } from './panel.ts';
import { series } from './text.ts';
import { beforeReview, removedMismatches, restsOnUser, USER_MARK } from './user-review.ts';
import { MISMATCH_TITLE, statusWords } from './wording.ts';

const MAX_REMOVED = 5;

type Reviewed = Pick<RouteEvidence, 'user'>;

export function userMark(marked: unknown): string {
  return marked ? USER_MARK : '';
}

export function cellUserMark(audit: Audit, cell: Cell): string {
  return userMark(beforeReview(audit, cell));
}

/** † where it rests on model review, and ‡ on the user's. */
export function mismatchMarks(audit: Audit, mismatch: Mismatch): string {
  return mismatchMark(audit, mismatch) + userMark(restsOnUser(audit, mismatch));
}

/** How many mismatches there are, marked where the user's review changed any. */
export function mismatchCount(audit: Audit): string {
  const changed = removedMismatches(audit).length > 0 || audit.mismatches.some((one) => restsOnUser(audit, one));
  return audit.mismatches.length + userMark(changed);
}

/** A sentence on the mismatches that the review did away with. `name` makes a name safe for the format. */
export function tellRemoved(audit: Audit, name: (words: string) => string): string | undefined {
  const told = removedMismatches(audit).map(
    ({ kind, subject, cells }) => `${name(subject ?? cells.join(', '))} (${MISMATCH_TITLE[kind]})`,
  );
  return told.length > 0 ? `Removed by the user's review${USER_MARK}: ${series(told, MAX_REMOVED)}.` : undefined;
}

/** What a changed cell would be with no review file, in plain words. */
export function withoutUser(audit: Audit, cell: Cell): string | undefined {
  const before = beforeReview(audit, cell);
  return before && `Before the user's review: ${statusWords(before)}.`;
}

/** Such as "accepted by the user‡: “why”". `escaped` makes the user's words safe for the format. */
export function userVerdict({ user }: Reviewed, escaped: (words: string) => string): string | undefined {
  return user && `${user.verdict === 'add' ? 'added' : 'accepted'} by the user${USER_MARK}: “${escaped(user.reason)}”`;
}
