import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where halo keeps what it can fetch or compute again. */
export function cacheRoot(cacheDir?: string): string {
  return cacheDir ?? join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'halo');
}
