import type { Audit, Cell } from '../audit/schema.ts';

/** Stands after whatever the user's review changed or added. */
export const USER_MARK = '‡';

/** What a cell was before the user's review, where that changed it. */
export function beforeReview({ userReview }: Audit, { id }: Cell): Omit<Cell, 'evidence'> | undefined {
  return userReview?.changed.find((before) => before.id === id);
}
