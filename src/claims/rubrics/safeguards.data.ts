import { fileURLToPath } from 'node:url';
import { readRubricFile } from './schema.ts';

export const written = await readRubricFile(
  fileURLToPath(new URL('../../../rubrics/safeguards.yaml', import.meta.url)),
);
