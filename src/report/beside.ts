import type { Audit, Cell } from '../audit/index.ts';
import type { CellId } from '../core/index.ts';
import { causal } from './causal.ts';
import { observed } from './observed.ts';

/** What one rung says of the whole system. All its strings are plain text, for each format to escape. */
export interface Account {
  title: string;
  about: string;
  /** What a reader must know before any of its verdicts. */
  warning?: string;
  lists: { title: string; cells: CellId[] }[];
  notes: string[];
}

export interface Verdict {
  words: string;
  holds: boolean;
  caveat?: string;
}

/** A kind of evidence that stands beside a status and never changes it. It gives nothing where the audit has none. */
export interface Rung {
  id: string;
  /** Of its column in a table of the cells. */
  heading: string;
  verdict(audit: Audit, cell: Cell): Verdict | undefined;
  /** A line of plain text for each thing that the verdict rests on, or one that says why there is none. */
  grounds(audit: Audit, cell: Cell): string[];
  isGrounded(audit: Audit, cell: Cell): boolean;
  account(audit: Audit): Account | undefined;
}

/** Every format shows these, in this order. */
const RUNGS: Rung[] = [observed, causal];

export function rungsOf(audit: Audit): Rung[] {
  return RUNGS.filter((rung) => rung.account(audit));
}

export function verdictsOf(audit: Audit, cell: Cell): Verdict[] {
  return RUNGS.flatMap((rung) => rung.verdict(audit, cell) ?? []);
}

export function verdictWords({ words, caveat }: Verdict): string {
  return caveat ? `${words} (${caveat})` : words;
}

/** Such as ", observed", to follow a status. */
export function besideWords(audit: Audit, cell: Cell): string {
  return verdictsOf(audit, cell)
    .map((verdict) => `, ${verdictWords(verdict)}`)
    .join('');
}

export function groundsOf(audit: Audit, cell: Cell): { title: string; lines: string[] }[] {
  return RUNGS.flatMap((rung) => {
    const account = rung.account(audit);
    return account ? { title: account.title, lines: rung.grounds(audit, cell) } : [];
  });
}

export function accountsOf(audit: Audit): (Account & { id: string; rung: Rung })[] {
  return RUNGS.flatMap((rung) => {
    const account = rung.account(audit);
    return account ? { ...account, id: rung.id, rung } : [];
  });
}
