import { readFile } from 'node:fs/promises';
import { load } from 'js-yaml';
import { type Usage, usagesSchema } from './usage.ts';

const FILE = new URL('../../../catalogue/shell/commands.yaml', import.meta.url);

export const usages: Usage[] = usagesSchema.parse(load(await readFile(FILE, 'utf8')));
