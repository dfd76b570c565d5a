import type { Audit, Cell } from '../audit/schema.ts';

/** Stands after whatever the user's review changed or added. */
export const USER_MARK = '‡';

/** What a cell was before the user's review, where that changed it. */
export function beforeReview({ userReview }: Audit, { id }: Cell): Omit<Cell, 'evidence'> | undefined {
  return userReview?.changed.find((before) => before.id === id);
}

/** The level before the user's review, where that changed it. */
export function levelBeforeReview({ userReview, level }: Audit): number | undefined {
  const before = userReview?.unreviewed?.level.atLeast;
  return before === level.atLeast ? undefined : before;
}

/** The user's reason, where they declared the store not to be memory. Its `use` stays as it was traced. */
export function whyNotMemory({ userReview }: Audit, storeId: string): string | undefined {
  return userReview?.decisions.find(({ store, state }) => store === storeId && state === 'applied')?.reason;
}
