import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { VERDICTS } from '../../src/claims/reader/wording.ts';
import { CELLS } from '../../src/core/cells.ts';
import { type Document, isOwnProse, loadSources, parseProse, type Sentence } from '../../src/sources/index.ts';
import { cloneCommand } from '../eval/checkout.ts';
import type { Repository } from '../eval/labels.ts';

export const CORPUS = new URL('../../corpus/claims/', import.meta.url);
/** The cells, in their order, as labels spell them. */
const CODES = 'SA SM MA AS MS AM REC OUT ATT REV USE'.split(' ');
/** The value of a label that is marked `?`. */
export const IMPLIED = 0.5;

const work = z.object({
  id: z.string(),
  repo: z.string(),
  commit: z.string(),
  paper: z.string().optional(),
  isAssistant: z.boolean().default(true),
  pages: z.record(z.string(), z.string()),
});

export type Work = z.infer<typeof work>;

export function loadWorks(set: string): Work[] {
  const folder = new URL(`${set}/`, CORPUS);
  return readdirSync(folder)
    .sort()
    .map((name) => work.parse(JSON.parse(readFileSync(new URL(name, folder), 'utf8'))));
}

/** The commands that get the works whose checkouts are missing. */
export const missingCheckouts = (checkouts: string, works: Repository[]): string[] =>
  works.filter(({ id }) => !existsSync(join(checkouts, id))).map((one) => cloneCommand(one, join(checkouts, one.id)));

/** For each of the reader's verdicts, whether labels such as `SM MA? !REV` give it. */
export function truthOf(labels: string[]): number[] {
  return VERDICTS.map(({ cell, kind }) => {
    const code = `${kind === 'denial' ? '!' : ''}${CODES[CELLS.indexOf(cell)]}`;
    return labels.includes(code) ? 1 : labels.includes(`${code}?`) ? IMPLIED : 0;
  });
}

export const digestOf = (text: string): string =>
  createHash('sha1')
    .update(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ''))
    .digest('hex')
    .slice(0, 8);

/** The truth about each labelled sentence, by its digest. A pointer's line is for people. */
export function truthsOf({ pages }: Work): Map<string, number[]> {
  const pointers = Object.values(pages).flatMap((page) => page.split('; ').map((pointer) => pointer.split(' ')));
  return new Map(pointers.map(([, digest = '', ...labels]) => [digest, truthOf(labels)]));
}

export const targetOf = (checkouts: string, { id, paper }: Work): string => join(checkouts, id, paper ?? '');

/** The pages that have a labelled sentence. */
export async function documentsOf(checkouts: string, work: Work): Promise<Document[]> {
  const files = (await loadSources([targetOf(checkouts, work)], {})).flatMap((source) => source.files);
  const labelled = files.filter((file) => isOwnProse(file) && file.path in work.pages);
  return (await parseProse(labelled, undefined, files)).documents;
}

export const isBody = ({ kind }: Sentence): boolean => kind !== 'heading';
