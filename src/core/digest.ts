import { createHash } from 'node:crypto';

/** A hash of the value as JSON. Stored files and ids rest on it, so it must not change. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
