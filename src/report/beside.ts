import type { Audit, Cell } from '../audit/schema.ts';
import type { CellId } from '../core/cells.ts';
import { observed } from './observed.ts';

/** What one rung says of the whole system. All its strings are plain text, for each format to escape. */
export interface Account {
  id: string;
  title: string;
  about: string;
  lists: { title: string; cells: CellId[] }[];
  notes: string[];
}

/** A kind of evidence that stands beside a status and never changes it. It gives nothing where the audit has none. */
export interface Rung {
  verdict(cell: Cell): { words: string; holds: boolean } | undefined;
  /** A line of plain text for each thing that the verdict rests on. */
  grounds(audit: Audit, cell: Cell): string[];
  account(audit: Audit): Account | undefined;
}

/** Every format shows these, in this order. */
const RUNGS: Rung[] = [observed];

export function verdictsOf(cell: Cell): { words: string; holds: boolean }[] {
  return RUNGS.flatMap((rung) => rung.verdict(cell) ?? []);
}

/** Such as ", observed", to follow a status. */
export function besideWords(cell: Cell): string {
  return verdictsOf(cell)
    .map(({ words }) => `, ${words}`)
    .join('');
}

export function groundsOf(audit: Audit, cell: Cell): { title: string; lines: string[] }[] {
  return RUNGS.flatMap((rung) => {
    const account = rung.account(audit);
    return account ? { title: account.title, lines: rung.grounds(audit, cell) } : [];
  });
}

export function accountsOf(audit: Audit): Account[] {
  return RUNGS.flatMap((rung) => rung.account(audit) ?? []);
}
