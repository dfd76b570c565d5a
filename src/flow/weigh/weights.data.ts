import { readFileSync } from 'node:fs';

/** By question, the weight of each feature. `npm run train` writes the file. */
export const weights: Record<string, Record<string, number>> = JSON.parse(
  readFileSync(new URL('../../../weights/parts.json', import.meta.url), 'utf8'),
);
