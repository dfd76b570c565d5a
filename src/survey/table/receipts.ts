import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Where a survey records what became of each variant. */
export function receiptsFolder(folder: string): string {
  return join(folder, '.halo');
}

/** The variants that a survey ever tried in this folder. None, if it is no survey's. */
export function surveyedIds(folder: string): string[] {
  const names = existsSync(join(receiptsFolder(folder), '/')) ? readdirSync(receiptsFolder(folder)) : [];
  return names.flatMap((name) => (name.endsWith('.receipt') ? basename(name, '.receipt') : []));
}
