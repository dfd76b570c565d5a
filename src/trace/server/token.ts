import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { InputError } from '../../core/index.ts';
import { codeOf } from '../ledger/faults.ts';

/** What can stand in an address as it is. */
export const TOKEN = /^[\w~-][\w.~-]*$/;

export const newToken = (): string => randomBytes(24).toString('base64url');

/** The token in this file, which is made on first use. One that another user could have read or put there is refused. */
export function keptToken(file: string): string {
  let fault: string;
  try {
    if (!existsSync(file)) writeFileSync(file, `${newToken()}\n`, { flag: 'wx', mode: 0o600 });
    const stats = lstatSync(file);
    // Windows has no such owners and modes.
    const isPrivate = !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0);
    const token = stats.isFile() && isPrivate ? readFileSync(file, 'utf8').trim() : '';
    if (TOKEN.test(token)) return token;
    fault = isPrivate ? 'holds no token' : 'is open to other users';
  } catch (error) {
    fault = `cannot be used (${codeOf(error)})`;
  }
  throw new InputError(`${file} ${fault}. Move it away to get a new token, or set HALO_TOKEN.`);
}
