/** How much a report shows. What a model or the user has spoken of is always shown. */
export interface Room {
  memories: number;
  decisions: number;
  /** Of one route. */
  steps: number;
  /** Of one quote of code. */
  lines: number;
  /** Of one cell. */
  claims: number;
  /** In any list within a line or a field. */
  items: number;
  /** The inventory and the ledger name their lines with no link, since the records link them too. */
  isUnlinked?: boolean;
}

/** In bytes. */
const LONGEST_REPORT = 45_000;

/** Names and links differ in length, so a report is written in each size until it is short enough to forward. */
export function fitted<Size>(sizes: Size[], write: (size: Size) => string): string {
  let report = '';
  for (const size of sizes) {
    report = write(size);
    if (Buffer.byteLength(report) <= LONGEST_REPORT) break;
  }
  return report;
}

export const ROOMS: Room[] = [
  { memories: 5, decisions: 3, steps: 6, lines: 5, claims: 2, items: 3 },
  { memories: 4, decisions: 2, steps: 4, lines: 4, claims: 1, items: 2 },
  { memories: 3, decisions: 1, steps: 3, lines: 3, claims: 1, items: 2 },
  { memories: 1, decisions: 1, steps: 2, lines: 2, claims: 1, items: 1 },
  { memories: 0, decisions: 0, steps: 0, lines: 2, claims: 0, items: 1 },
  { memories: 0, decisions: 0, steps: 0, lines: 2, claims: 0, items: 1, isUnlinked: true },
];

const ALL = Number.POSITIVE_INFINITY;
export const FULL: Room = { memories: ALL, decisions: ALL, steps: ALL, lines: ALL, claims: ALL, items: ALL };
