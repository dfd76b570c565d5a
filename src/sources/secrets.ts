import { lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decode, findSecrets, looksRandom, quietly } from '../core/index.ts';
import { mayHoldSecrets } from './formats.ts';
import type { Listing } from './walk.ts';

const LARGEST = 256 * 1024;
const SETTING = /^[ \t]*(?:export )?([\w.-]+)[ \t]*=[ \t]*["']?([^\s"']+)/gm;

function textOf(file: string): string {
  const stats = lstatSync(file);
  return stats.isFile() && stats.size <= LARGEST ? decode(readFileSync(file)) : '';
}

/** The secrets in `.env` and its like, ignored or not. They serve only to be hidden where another file repeats them. */
export function secretsBeside(root: string, { files, skipped }: Listing): string[] {
  const paths = [...files, ...skipped].map(({ path }) => path).filter((path) => mayHoldSecrets(posix.basename(path)));
  return paths.flatMap((path) => {
    // One that cannot be read is listed as skipped already.
    const text = quietly(() => textOf(join(root, path))) ?? '';
    const settings = [...text.matchAll(SETTING)];
    // With quotes, a value cannot be taken for the name of a variable.
    const spelt = [text, ...settings.map(([, name, value]) => `${name}="${value}"`)].join('\n');
    const random = settings.map(([, , value = '']) => value).filter(looksRandom);
    return [...findSecrets(spelt).map((range) => spelt.slice(...range)), ...random];
  });
}
