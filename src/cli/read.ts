import type { Command } from 'commander';
import type { AuditOptions } from '../read/index.ts';
import { addOutputOptions, checkOutput, deliver, findReview, type OutputFlags, outFile } from './deliver.ts';
import { withNotes } from './notes.ts';
import { addPartsOption, addScopeOptions, addSourceOptions, collect, type ScopeFlags, withScope } from './options.ts';
import { addPanelOptions, renderPreviews, reportFailedReviews } from './panel.ts';
import { warn } from './terminal.ts';

interface ReadFlags extends Omit<AuditOptions, 'review'>, ScopeFlags, OutputFlags {
  dryRun?: boolean;
}

export function addRead(program: Command): void {
  const command = program
    .command('read')
    .description('audit the code and prose of one system')
    .argument(
      '<target...>',
      'a folder, a file, owner/repo, or the URL of a repository, site or paper; several are sources of one system',
    );
  addOutputOptions(command, '--out')
    .option('--name <name>', "the system's name (default: that of the first target)")
    .option('--domain <domain>', "the row's domain, such as wearable, physical or digital")
    .option('--kind <kind>', "the row's kind, such as research or product")
    .option('--rubric <name|file>', 'also ask this rubric: safeguards, or a file of your own (repeatable)', collect);
  addPanelOptions(addPartsOption(addScopeOptions(addSourceOptions(command))))
    .option('--batch', 'send the reviews as message batches, which cost less and can take hours')
    .option('--dry-run', 'print what --model would send and its tokens, and send nothing')
    .action(read);
}

async function read(targets: string[], flags: ReadFlags): Promise<void> {
  const options: AuditOptions = { ...withScope(flags), review: await findReview(flags, outFile(flags)) };
  if (flags.dryRun) return preview(targets, options, flags.format === 'json');
  checkOutput(flags, [...(options.catalogue ?? []), ...(options.rubric ?? []), options.review, options.parts], targets);
  const { audit } = await import('../read/index.ts');
  const result = await withNotes((listeners) => audit(targets, { ...options, ...listeners }));
  await deliver(result, flags);
  for (const note of (await import('../report/index.ts')).unplacedParts(result)) warn(note);
  if (!reportFailedReviews(result)) process.exitCode = 1;
}

/** It goes to stdout even with `--out`, so that trying a command never replaces the audit that it would write. */
async function preview(targets: string[], options: AuditOptions, asJson: boolean): Promise<void> {
  const { previewReviews } = await import('../read/index.ts');
  const previews = await withNotes((listeners) => previewReviews(targets, { ...options, ...listeners }));
  process.stdout.write(`${asJson ? JSON.stringify(previews, null, 2) : renderPreviews(previews)}\n`);
}
