import type { Audit, Cell, RouteEvidence } from '../audit/schema.ts';
import { beforeReview, USER_MARK } from './user-review.ts';
import { statusWords } from './wording.ts';

type Reviewed = Pick<RouteEvidence, 'user'>;

export function userMark(marked: unknown): string {
  return marked ? USER_MARK : '';
}

export function cellUserMark(audit: Audit, cell: Cell): string {
  return userMark(beforeReview(audit, cell));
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
