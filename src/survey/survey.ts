import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { REVIEW_ENDINGS } from '../audit/index.ts';
import { InputError, isFolder } from '../core/index.ts';
import { openAuditor } from '../read/index.ts';
import { checkMarks, type MarkOptions } from '../report/index.ts';
import { readCases } from './cases.ts';
import type { Shared } from './inputs.ts';
import { checkReviews, type Job, jobsOf, type Outcome, reuse, runJob } from './jobs.ts';
import { type Selecting, select } from './select.ts';
import { Store } from './store.ts';

export interface SurveyOptions extends Shared, Selecting, MarkOptions {
  /** Where the audits and tables go. The default is `results` in the survey's folder. */
  out?: string;
  /** Holds a folder for each case, named by its id, to read in place of a clone. */
  checkouts?: string;
  /** Audit finished variants again. */
  force?: boolean;
  /** Hears of each variant as soon as it is stored. */
  onOutcome?: (outcome: Outcome) => void;
}

export interface SurveyResult {
  out: string;
  /** One for each variant of this run. */
  outcomes: Omit<Outcome, 'audit'>[];
  /** Variants outside this run that have no result yet, and so no row. */
  pending: string[];
  /** Audits of earlier runs, and their review files, whose variant no case has any more. */
  orphans: string[];
}

/**
 * Audits every case under a folder, and writes the tables. Rejects with an `InputError`, before any audit, where a case
 * file, a review file or an option is at fault, or a file that no survey made is in the way. A case whose audit fails is reported in `outcomes`.
 */
export async function survey(folder: string, options: SurveyOptions = {}): Promise<SurveyResult> {
  const { out = join(folder, 'results'), checkouts, force, only, shard, marks, onOutcome, ...shared } = options;
  checkMarks({ marks });
  if (out === '') throw new InputError('--out needs a folder name.');
  if (checkouts !== undefined && !isFolder(checkouts)) {
    throw new InputError(`--checkouts ${checkouts} is not a folder. Name the one that holds a folder for each case.`);
  }
  const cases = await readCases(folder, out, checkouts);
  const chosen = select(cases, { only, shard });
  await checkOwnFiles(shared);
  const store = new Store(out);
  await checkReviews([...chosen], store);
  const auditor = await openAuditor(shared);
  store.open([...chosen]);

  const outcomes: SurveyResult['outcomes'] = [];
  const report = (done: Outcome[]): void => {
    for (const outcome of done) {
      const { audit: _, ...brief } = outcome;
      outcomes.push(brief);
      onOutcome?.(outcome);
    }
  };
  const run = async (job: Job): Promise<void> => report(await runJob(job, auditor, shared, store));
  const waiting: Job[] = [];
  for (const work of cases) {
    for (const job of await jobsOf(work, chosen, shared, store)) {
      const reused = force ? undefined : await reuse(job, shared, store);
      if (reused) report(reused);
      else if (shared.batch) waiting.push(job);
      else await run(job);
    }
  }
  // Audits that start together share their batches.
  await Promise.all(waiting.map(run));

  const pending = (await import('./publish.ts')).publish(cases, store, { marks });
  const known = new Set(cases.flatMap(({ variants }) => variants.map(({ id }) => id)));
  const gone = store.ids().filter((id) => !known.has(id));
  const files = gone.flatMap((id) => ['.json', ...REVIEW_ENDINGS].map((ending) => join(out, `${id}${ending}`)));
  return { out, outcomes, pending, orphans: files.filter((file) => existsSync(file)) };
}

/** A fault in a rubric or a catalogue would otherwise fail every case in turn. */
async function checkOwnFiles({ rubric = [], catalogue = [] }: Shared): Promise<void> {
  if (rubric.length > 0) await (await import('../audit/index.ts')).openRubrics(rubric);
  if (catalogue.length > 0) await (await import('../flow/index.ts')).loadCatalogue(catalogue);
}
