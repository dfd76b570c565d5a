import { basename, join } from 'node:path';
import type { Command } from 'commander';
import type { Audit } from '../audit/index.ts';
import { addOutputOptions, checkOutput, deliver, findReview, type OutputFlags } from './deliver.ts';

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('write a stored audit in any format, without reading its sources')
    .argument('<audit.json>', 'what `halo read --format json` wrote');
  addOutputOptions(command, 'the audit').action(renderStored);
}

async function renderStored(file: string, flags: OutputFlags): Promise<void> {
  const stored = await (await import('../read/index.ts')).openAudit(file);
  const review = await findReview(flags, file);
  const { folderOf } = await import('../sources/index.ts');
  checkOutput(
    flags,
    [file, review],
    stored.sources.flatMap(({ kind, location, linkBase }) => {
      const folder = folderOf(linkBase);
      return folder === undefined ? [] : join(folder, kind === 'file' ? basename(location) : '');
    }),
  );
  return deliver(await updated(stored, review, flags), flags);
}

/** A stored audit with the review, the trace and the run that were given since. */
export async function updated(stored: Audit, review: string | undefined, flags: OutputFlags): Promise<Audit> {
  const { crossCheck, openTrace, splitTrace } = await import('../trace/index.ts');
  const { splitRun, withRun } = await import('../audit/index.ts');
  const run = await (await import('../audit/index.ts')).openRun(flags);
  const trace = await openTrace(flags);
  if (review === undefined && !trace && !run) return stored;
  // A review changes what is claimed and wired, so the trace and the run are compared after it.
  const [unrun, keptRun] = splitRun(stored);
  const [audit, keptTrace] = splitTrace(unrun);
  const reviewed = review === undefined ? audit : await applyReview(audit, review);
  return withRun(crossCheck(reviewed, trace ?? keptTrace), run ?? keptRun);
}

async function applyReview(audit: Audit, review: string): Promise<Audit> {
  const { openReview } = await import('../audit/index.ts');
  const reviewed = (await openReview(review)).apply(audit);
  // The fields keep their stored order, so that applying the same review again gives the same bytes.
  const order = Object.fromEntries(Object.entries(audit).filter(([field]) => field in reviewed));
  return { ...order, ...reviewed };
}
