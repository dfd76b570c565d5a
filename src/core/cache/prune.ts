import { appendFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MB = 1024 ** 2;
const MOST_BYTES = 512 * MB;
const MOST_AGE_MS = 30 * 24 * 3600 * 1000;
/** A file takes at least this much of a disk. */
export const BLOCK = 4096;

/** It grows by a byte for each megabyte that is written, and by at least one a run. Appending needs no lock. */
const TALLY = 'tally';
const PRUNE_AT = 32;

/** Notes what a run wrote. Now and then, removes the entries that were used longest ago. */
export function prune(folder: string, written: number): void {
  const tally = join(folder, TALLY);
  appendFileSync(tally, '.'.repeat(Math.ceil(written / MB)), { mode: 0o600 });
  if (statSync(tally).size < PRUNE_AT) return;
  rmSync(tally, { force: true });
  const entries = readdirSync(folder).flatMap((name) => {
    const stats = /^[\da-f]{64}/.test(name) ? statSync(join(folder, name), { throwIfNoEntry: false }) : undefined;
    return stats?.isFile() ? [{ name, size: Math.max(stats.size, BLOCK), used: stats.mtimeMs }] : [];
  });
  let total = 0;
  for (const { name, size, used } of entries.sort((a, b) => b.used - a.used)) {
    total += size;
    if (total > MOST_BYTES || Date.now() - used > MOST_AGE_MS) rmSync(join(folder, name), { force: true });
  }
}
