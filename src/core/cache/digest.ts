import { createHash } from 'node:crypto';

/** A hash of the parts, each with its length, so that no two lists of parts run together into one text. */
export function digestParts(parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex');
}
