import type { Ledger } from '../types.ts';
import { writerOf } from './append.ts';
import { cluesOf } from './clues.ts';
import { connect } from './connect.ts';
import { guarded } from './faults.ts';
import { ledgerPath } from './paths.ts';
import { readerOf } from './select.ts';

/** Without `create`, a ledger that is not there is an `InputError`, and nothing is made. */
export async function openLedger(named: string | undefined, { create }: { create: boolean }): Promise<Ledger> {
  const file = ledgerPath(named);
  const db = await connect(file, create);
  const writer = guarded(file, () => writerOf(db));
  return {
    ...readerOf(db, file),
    ...cluesOf(db, file),
    append: (event, arrival) => guarded(file, () => writer.append(event, arrival)),
    idOfKey: (agent, key) => guarded(file, () => writer.idOfKey(agent, key)),
    // The write lock comes first: SQLite does not wait for it in a transaction that has already read.
    transaction: (work) => guarded(file, () => db.transaction(work).immediate()),
    close: () => void db.close(),
  };
}
