import { createHash } from 'node:crypto';

/** A hash of the value as JSON. Stored files and ids rest on it, so it must not change. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** A hash of the parts, each with its length, so that no two lists of parts run together into one text. */
export function digestParts(parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex');
}
