import { createHash } from 'node:crypto';
import { redact } from '../../core/index.ts';

/** A name as it is stored and looked up. Two names that differ only in a secret stay apart. */
export function storedName(name: string): string {
  const trimmed = name.trim();
  const clean = redact(trimmed);
  return clean === trimmed ? clean : `${clean} ${createHash('sha256').update(trimmed).digest('hex').slice(0, 8)}`;
}
