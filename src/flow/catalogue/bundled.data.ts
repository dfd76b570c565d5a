import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readLibraries } from './read.ts';
import type { Library } from './schema.ts';

const FOLDER = fileURLToPath(new URL('../../../catalogue/', import.meta.url));

const names = (await readdir(FOLDER)).filter((name) => name.endsWith('.yaml')).sort();
export const bundled: Library[] = [];
// One at a time: opening them all at once can exceed a low limit on open files.
for (const name of names) bundled.push(...(await readLibraries(join(FOLDER, name))));
