import type { Audit, Cell } from '../../audit/index.ts';
import { cellMark, DAGGER, dagger, levelWithoutModels } from '../panel.ts';
import { userMark } from '../user-marks.ts';
import { beforeReview, levelBeforeReview, USER_MARK } from '../user-review.ts';

export { mismatchMarks } from '../user-marks.ts';

export function cellMarks(audit: Audit, cell: Cell): string {
  return cellMark(audit, cell) + userMark(beforeReview(audit, cell));
}

export function evidenceMarks({ by, user }: Cell['evidence'][number]): string {
  return dagger(by) + userMark(user);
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
