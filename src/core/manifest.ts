import { readFileSync } from 'node:fs';

/** halo's own package.json. */
export function ownManifest(): { version: string; description: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
}
