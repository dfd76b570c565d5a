import { mkdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/index.ts';
import type { Work } from '../survey/index.ts';
import { checkWritable, writeWhole } from './output.ts';
import { warn } from './terminal.ts';

export function addVote(program: Command): void {
  program
    .command('vote')
    .description("vote over reviews in the survey's format, and measure their agreement")
    .argument('<folder>', 'holds <reviewer>/<variant>.json')
    .option('-o, --out <folder>', "write the results here, and not into the reviews' folder")
    .option('--cases <folder>', "take each variant's system, domain and kind from these case files")
    .action(vote);
}

async function worksIn(folder: string): Promise<Map<string, Work>> {
  const { readCases } = await import('../survey/index.ts');
  // Nothing is audited, so there is no output folder to keep apart from the sources.
  const cases = await readCases(folder, devNull);
  return new Map(
    cases.flatMap(({ system: { name, domain, kind }, variants }) =>
      variants.map(({ id }) => [id, { system: name, domain, kind }] as const),
    ),
  );
}

function makeFolder(path: string): void {
  if (path === '') throw new InputError('--out needs a folder name.');
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const cause = ['EEXIST', 'ENOTDIR'].includes(code) ? 'a file is in the way' : code;
    throw new InputError(`Cannot make the folder ${path}: ${cause}. Give --out another name.`);
  }
}

async function vote(folder: string, { out = folder, cases }: { out?: string; cases?: string }): Promise<void> {
  const { checkVoteFolder, readReviews, renderVote, voteOn } = await import('../survey/index.ts');
  const ballots = await readReviews(folder);
  const works = cases === undefined ? undefined : await worksIn(cases);
  const votes = voteOn(ballots, works);
  const { files, summary } = renderVote(votes);
  makeFolder(out);
  checkVoteFolder(out);
  for (const name of Object.keys(files)) checkWritable(join(out, name), []);
  for (const [name, text] of Object.entries(files)) await writeWhole(join(out, name), text);
  const unknown = votes.variants.filter(({ id }) => works && !works.has(id)).map(({ id }) => id);
  if (unknown.length > 0) warn(`No case in ${cases} has these variants, so check their ids: ${unknown.join(', ')}.`);
  process.stdout.write(summary);
  warn(`Wrote ${Object.keys(files).join(', ')} in ${out}.`);
}
