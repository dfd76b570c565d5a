import type { Audit, Cell, Mismatch, RouteEvidence } from '../audit/index.ts';
import { besideWords } from './beside.ts';
import { code, type Inline, listed, phrase } from './document/tree.ts';
import { cellMark, DAGGER, dagger, levelWithoutModels, mismatchMark } from './panel.ts';
import { shorten } from './text.ts';
import { beforeReview, levelBeforeReview, removedMismatches, restsOnUser, USER_MARK } from './user-review.ts';
import { MISMATCH_TITLE, statusWords } from './wording.ts';

const MAX_REMOVED = 5;

type Reviewed = Pick<RouteEvidence, 'user'>;

export function userMark(marked: unknown): string {
  return marked ? USER_MARK : '';
}

export function cellUserMark(audit: Audit, cell: Cell): string {
  return userMark(beforeReview(audit, cell));
}

export function cellMarks(audit: Audit, cell: Cell): string {
  return cellMark(audit, cell) + cellUserMark(audit, cell);
}

export function evidenceMarks({ by, user }: { by?: string[]; user?: unknown }): string {
  return dagger(by) + userMark(user);
}

export function levelMarks(...audits: Audit[]): string {
  const byModels = audits.some((audit) => levelWithoutModels(audit) < audit.level.atLeast);
  return dagger(byModels) + userMark(audits.some((audit) => levelBeforeReview(audit) !== undefined));
}

/** A sentence for each kind of mark among these. */
export function legend(marks: string): string[] {
  const meanings = { [DAGGER]: 'Rests on model review.', [USER_MARK]: "Rests on the user's review." };
  return Object.entries(meanings).flatMap(([mark, meaning]) => (marks.includes(mark) ? `${mark} ${meaning}` : []));
}

/** Such as "wired†, observed". */
export function fullStatus(audit: Audit, cell: Cell): string {
  return statusWords(cell) + cellMarks(audit, cell) + besideWords(audit, cell);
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

export function levelName(audit: Audit): string {
  return `L${audit.level.atLeast}${levelMarks(audit)}`;
}

/** A sentence on the mismatches that the review did away with. */
export function tellRemoved(audit: Audit, longestName = Infinity): Inline[] | undefined {
  const told = removedMismatches(audit).map(
    ({ kind, subject, cells }) =>
      phrase`${code(shorten(subject ?? cells.join(', '), longestName))} (${MISMATCH_TITLE[kind]})`,
  );
  return told.length > 0 ? [`Removed by the user's review${USER_MARK}: `, listed(told, MAX_REMOVED), '.'] : undefined;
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
