import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../../core/index.ts';

/** An MCP host starts its servers with no shell, so a `~` arrives as it was typed. */
export function ledgerPath(file: string | undefined): string {
  // As from a shell variable that is not set, which must not send events to the default ledger.
  if (file?.trim() === '') throw new InputError('--db is blank. Name a file, or leave it out for the default ledger.');
  const named = file || process.env.HALO_LEDGER || join(homedir(), '.halo', 'ledger.sqlite');
  return resolve(named.replace(/^~(?=[/\\])/, () => homedir()));
}

/** The file that holds the token of the ledger's server. */
export const tokenPath = (file: string | undefined): string => `${ledgerPath(file)}.token`;
