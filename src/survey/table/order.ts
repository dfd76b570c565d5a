import type { Row } from '../../report/index.ts';
import { DOMAINS, KINDS } from './spelling.ts';

function rank(word: string, known: string[]): number {
  const at = known.indexOf(word.toLowerCase());
  return at < 0 ? known.length : at;
}

/** The survey's order. Ids compare by character code, so that no locale changes the table. */
export function sortRows(rows: Row[]): Row[] {
  return [...rows].sort(
    (a, b) =>
      rank(a.domain, DOMAINS) - rank(b.domain, DOMAINS) ||
      rank(a.kind, KINDS) - rank(b.kind, KINDS) ||
      Number(a.variant > b.variant) - Number(a.variant < b.variant),
  );
}
