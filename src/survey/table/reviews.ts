import { basename, dirname, resolve } from 'node:path';
import { InputError, isFolder, readText, validate } from '../../core/index.ts';
import { entriesOf, isRecord, parseOne } from './files.ts';
import { type SurveyReview, surveyReviewSchema } from './review-schema.ts';
import { cellNamed, labelNamed } from './spelling.ts';

export interface Ballot {
  file: string;
  reviewer: string;
  review: SurveyReview;
}

/** Cells and labels as the schema spells them. What is not understood stays, for the schema to name. */
function respell(file: string, group: unknown): unknown {
  if (!isRecord(group)) return group;
  const cells = new Map<string, unknown>();
  for (const [key, given] of Object.entries(group)) {
    const id = cellNamed(key);
    if (id && cells.has(id)) throw new InputError(`${file}: gives ${id} twice, once as "${key}". Remove one.`);
    const opinion = typeof given === 'string' ? { label: given } : given;
    const label = id && isRecord(opinion) && typeof opinion.label === 'string' && labelNamed(id, opinion.label);
    cells.set(id ?? key, label ? { ...opinion, label } : opinion);
  }
  return Object.fromEntries(cells);
}

/** A review's reviewer is the folder that it lies in. */
export function ballotOf(file: string, document: unknown): Ballot {
  const spelt = isRecord(document)
    ? { ...document, channels: respell(file, document.channels), steps: respell(file, document.steps) }
    : document;
  const review = validate(file, spelt, { kind: 'review', version: 1, schema: surveyReviewSchema });
  return { file, reviewer: basename(dirname(resolve(file))), review };
}

/** The files at `<folder>/<reviewer>/<variant>.json`, but for what an earlier vote wrote. */
export async function reviewFiles(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await entriesOf(folder)) if (isFolder(entry)) files.push(...(await entriesOf(entry)));
  return files.filter((file) => /\.json$/i.test(file) && !/^(votes|counts|table|case)\.json$/i.test(basename(file)));
}

export async function readReviews(folder: string): Promise<Ballot[]> {
  const ballots: Ballot[] = [];
  for (const file of await reviewFiles(folder)) {
    const document = parseOne(file, await readText(file, 'review'));
    if (isRecord(document) && 'cells' in document) {
      throw new InputError(`${file}: is an audit, not a review. Convert it with halo render --format review.`);
    }
    ballots.push(ballotOf(file, document));
  }
  if (ballots.length > 0) return ballots;
  throw new InputError(`${folder}: holds no reviews. Keep each at <folder>/<reviewer>/<variant>.json.`);
}
