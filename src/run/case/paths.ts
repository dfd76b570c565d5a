import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** A path as a case writes it. */
export function fromCase(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=\/|$)/, homedir));
}
