import type { Sentence } from '../../sources/index.ts';
import { normalise } from '../pattern.ts';

const DECIDES = /\b(?:decisions?|choices?|chosen|principles?|invariants?|what we (?:do|chose|decided))\b|决 [定策]/;
/** A column that argues for a decision, mostly from what others did. */
const ARGUES =
  /\b(?:evidence|sources?|rationale|why|reasons?|justification|motivation|references?|citations?|alternatives?|rejected|prior)\b|[依证] 据/;
const ID_COLUMN = /^(?:|id|no|nr|number|ref|adr|(?:decision|row) (?:id|no))$/;
const ROW_ID = /^(?:\p{L}{1,5}[- ]?)?\d{1,4}(?:\.\d{1,3})?[a-z]?(?=$|[.:)]?\s|\.$)/u;
const WITHDRAWN = /^(?:rejected|superseded|withdrawn|deferred|dropped|proposed|planned|deprecated)\b/;

/** What a cell is in a table of decisions: the system's own decision, or something that says nothing of it. */
type Decision = { row?: string } | 'silent';

/** `cells` holds the sentences of the cell's row. In any other table, and outside tables, this gives nothing. */
export function decisionIn({ table }: Sentence, cells: Sentence[]): Decision | undefined {
  if (!table) return undefined;
  const heads = table.columns.map(normalise);
  const decides = (head: string): boolean => DECIDES.test(head) && !ARGUES.test(head) && !ID_COLUMN.test(head);
  if (!heads.some(decides)) return undefined;
  if (!decides(normalise(table.column))) return 'silent';
  const isWithdrawn = (cell: Sentence): boolean =>
    /^(?:status|state)$/.test(normalise(cell.table?.column ?? '')) && WITHDRAWN.test(normalise(cell.text));
  if (cells.some(isWithdrawn)) return 'silent';
  const row = ROW_ID.exec(table.row)?.[0];
  if (row) return { row };
  // A row that is broken over two lines goes on in the first column, so its later cells stand under the wrong heads.
  return ID_COLUMN.test(heads[0] ?? '') &&
    table.row.includes(' ') &&
    cells.at(-1)?.table?.column !== table.columns.at(-1)
    ? 'silent'
    : {};
}
