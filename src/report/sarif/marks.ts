import type { Audit, Cell, Mismatch } from '../../audit/schema.ts';
import { cellMark, DAGGER, dagger, levelWithoutModels, mismatchMark } from '../panel.ts';
import { beforeReview, levelBeforeReview, USER_MARK } from '../user-review.ts';

const userMark = (marked: unknown): string => (marked ? USER_MARK : '');

export function cellMarks(audit: Audit, cell: Cell): string {
  return cellMark(audit, cell) + userMark(beforeReview(audit, cell));
}

export function evidenceMarks({ by, user }: Cell['evidence'][number]): string {
  return dagger(by) + userMark(user);
}

/** It is the user's where the review changed one of its cells, or added something that it cites. */
export function mismatchMarks(audit: Audit, mismatch: Mismatch): string {
  const cited = [...mismatch.routes, ...mismatch.claims];
  const isUsers = (cell: Cell): unknown =>
    beforeReview(audit, cell) ?? cell.evidence.some(({ id, user }) => user?.verdict === 'add' && cited.includes(id));
  const cells = audit.cells.filter(({ id }) => mismatch.cells.includes(id));
  return mismatchMark(audit, mismatch) + userMark(cells.some(isUsers));
}

export function levelMarks(...audits: Audit[]): string {
  const byModels = audits.some((audit) => levelWithoutModels(audit) !== audit.level.atLeast);
  return dagger(byModels) + userMark(audits.some((audit) => levelBeforeReview(audit) !== undefined));
}

/** A sentence for each kind of mark among these. */
export function legend(marks: string): string[] {
  const meanings = { [DAGGER]: 'Rests on model review.', [USER_MARK]: "Rests on the user's review." };
  return Object.entries(meanings).flatMap(([mark, meaning]) => (marks.includes(mark) ? `${mark} ${meaning}` : []));
}
