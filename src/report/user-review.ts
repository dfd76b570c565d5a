import { type Audit, auditSchema, type Cell, findMismatches, type Mismatch, overruling } from '../audit/index.ts';
import { oneLine } from './text.ts';

/** Stands after whatever the user's review changed or added. */
export const USER_MARK = '‡';

/** What a cell was before the user's review, where that changed it. */
export function beforeReview({ userReview }: Audit, { id }: Cell): Omit<Cell, 'evidence'> | undefined {
  return userReview?.changed.find((before) => before.id === id);
}

/** A sentence with the user's reason, where they overruled the cell. It is plain text, which each format must escape. */
export function tellOverruled({ userReview }: Audit, { id }: Cell): string | undefined {
  const ruling = overruling(userReview?.decisions ?? [], id);
  return ruling && `The user overruled ${id}${USER_MARK}: “${oneLine(ruling.reason)}”`;
}

/** That sentence for each overruled cell. */
export function overruledNotes(audit: Audit): string[] {
  return audit.cells.flatMap((cell) => tellOverruled(audit, cell) ?? []);
}

/** The level before the user's review, where that changed it. */
export function levelBeforeReview({ userReview, level }: Audit): number | undefined {
  const before = userReview?.unreviewed?.level.atLeast;
  return before === level.atLeast ? undefined : before;
}

const unreviewedMismatches = new WeakMap<Audit, Mismatch[]>();

function mismatchesBeforeReview(audit: Audit): Mismatch[] {
  const touched = audit.userReview?.unreviewed?.cells;
  if (!touched) return audit.mismatches;
  const known = unreviewedMismatches.get(audit);
  if (known) return known;
  const before = audit.cells.map((cell) => touched.find(({ id }) => id === cell.id) ?? cell);
  const { data: cells } = auditSchema.shape.cells.safeParse(before);
  const found = cells ? findMismatches({ ...audit, cells }) : audit.mismatches;
  unreviewedMismatches.set(audit, found);
  return found;
}

/** Whether the user's review brought it about, changed its cells, or added evidence that it cites. */
export function restsOnUser(audit: Audit, { kind, subject, cells, routes, claims }: Mismatch): boolean {
  if (!audit.userReview) return false;
  const cited = [...routes, ...claims];
  const added = audit.cells
    .filter(({ id }) => cells.includes(id))
    .some(({ evidence }) => evidence.some(({ id, user }) => user?.verdict === 'add' && cited.includes(id)));
  const stood = mismatchesBeforeReview(audit).some(
    (before) => before.kind === kind && before.subject === subject && before.cells.join() === cells.join(),
  );
  return added || !stood;
}

/** The mismatches that the user's review did away with. */
export function removedMismatches(audit: Audit): Mismatch[] {
  return mismatchesBeforeReview(audit).filter(({ id }) => !audit.mismatches.some((now) => now.id === id));
}

/** The user's reason, where they declared the store not to be memory. Its `use` stays as it was traced. */
export function whyNotMemory({ userReview }: Audit, storeId: string): string | undefined {
  return userReview?.decisions.find(({ store, state }) => store === storeId && state === 'applied')?.reason;
}
