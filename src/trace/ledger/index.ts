import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Ledger } from '../types.ts';
import { writerOf } from './append.ts';
import { connect } from './connect.ts';
import { guarded } from './faults.ts';
import { readerOf } from './select.ts';

/** An MCP host starts its servers with no shell, so a `~` arrives as it was typed. */
export function ledgerPath(file: string | undefined): string {
  // As from a shell variable that is not set, which must not send events to the default ledger.
  if (file?.trim() === '') throw new InputError('--db is blank. Name a file, or leave it out for the default ledger.');
  const named = file || process.env.HALO_LEDGER || join(homedir(), '.halo', 'ledger.sqlite');
  return resolve(named.replace(/^~(?=[/\\])/, () => homedir()));
}

/** Without `create`, a ledger that is not there is an `InputError`, and nothing is made. */
export async function openLedger(named: string | undefined, { create }: { create: boolean }): Promise<Ledger> {
  const file = ledgerPath(named);
  const db = await connect(file, create);
  const writer = guarded(file, () => writerOf(db));
  return {
    ...readerOf(db, file),
    append: (event, arrival) => guarded(file, () => writer.append(event, arrival)),
    idOfKey: (agent, key) => guarded(file, () => writer.idOfKey(agent, key)),
    // The write lock comes first: SQLite does not wait for it in a transaction that has already read.
    transaction: (work) => guarded(file, () => db.transaction(work).immediate()),
    close: () => void db.close(),
  };
}
