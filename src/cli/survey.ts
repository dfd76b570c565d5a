import { join } from 'node:path';
import type { Command } from 'commander';
import type { Outcome, SurveyOptions, SurveyResult } from '../survey/index.ts';
import { addMarksOption, addSourceOptions, collect } from './options.ts';
import { addPanelOptions, reportFailedReviews } from './panel.ts';
import { printable, warn, withProgress } from './terminal.ts';

const STATES: Record<Outcome['state'], string> = {
  audited: 'audited',
  reused: 'unchanged',
  kept: 'kept unchecked',
  partial: 'audited without a source',
  unreviewed: 'not reviewed',
  failed: 'failed',
};

export function addSurvey(program: Command): void {
  const command = program
    .command('survey')
    .description('audit every case.yaml under a folder, and write the table')
    .argument('<folder>', 'holds the cases, at any depth')
    .option('-o, --out <folder>', 'write audits and tables here (default: <folder>/results)')
    .option('--only <id>', 'audit only this case or variant (repeatable)', collect)
    .option('--shard <i/n>', 'audit only the i-th of n parts of the cases')
    .option('--force', 'audit finished variants again')
    .option('--checkouts <folder>', 'read <folder>/<case id> in place of cloning')
    .option('--rubric <name or file>', 'also ask this rubric: safeguards, or your own (repeatable)', collect);
  addPanelOptions(addSourceOptions(addMarksOption(command)))
    .option('--batch', 'send the reviews of all cases as shared message batches, which cost less and can take hours')
    .action(run);
}

async function run(folder: string, options: SurveyOptions): Promise<void> {
  const { survey } = await import('../survey/index.ts');
  const result = await withProgress((onProgress) => survey(folder, { ...options, onProgress, onOutcome: tell }));
  for (const file of result.orphans)
    warn(`${file} belongs to no case and bears on no row. Rename it with its case, or delete it.`);
  process.stdout.write(`${printable(summarise(result))}\n`);
  if (result.outcomes.some(({ state }) => state === 'failed' || state === 'unreviewed')) process.exitCode = 1;
}

function tell({ variant, file, state, notes, audit }: Outcome): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write('\r\x1b[K');
  process.stdout.write(`${variant}: ${STATES[state]}\n`);
  for (const note of notes) warn(state === 'failed' ? `${variant} failed (${file}): ${note}` : `${variant}: ${note}`);
  if (audit) reportFailedReviews(audit, `${variant}: `);
}

function summarise({ out, outcomes, pending }: SurveyResult): string {
  const tally = Object.entries(STATES).flatMap(([state, words]) => {
    const count = outcomes.filter((outcome) => outcome.state === state).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  const rest = pending.length > 0 ? `; ${pending.length} more not yet audited` : '';
  return `Variants: ${tally.join(', ') || 'none in this shard'}${rest}. See ${join(out, 'table.md')} and ${join(out, 'index.html')}.`;
}
