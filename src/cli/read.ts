import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import type { AuditOptions } from '../read/options.ts';
import { addSourceOptions } from './options.ts';
import { checkWritable, writeWhole } from './output.ts';
import { addPanelOptions, renderPreviews, reportFailedReviews } from './panel.ts';
import { wantsColour, withProgress } from './terminal.ts';

const FORMATS = ['md', 'json', 'row', 'csv'] as const;
type Format = (typeof FORMATS)[number];

interface ReadFlags extends AuditOptions {
  format?: Format;
  out?: string;
  dryRun?: boolean;
}

export function addRead(program: Command): void {
  const command = program
    .command('read')
    .description('audit the code and prose of one system')
    .argument(
      '<target...>',
      'a folder, a file, owner/repo, or the URL of a repository, site or paper; several are sources of one system',
    )
    .addOption(new Option('-f, --format <format>', 'default: a summary in a terminal, else md').choices(FORMATS))
    .option('-o, --out <file>', 'write to this file; its extension sets the default format')
    .option('--name <name>', "the system's name (default: that of the first target)")
    .option('--domain <domain>', "the row's domain, such as wearable, physical or digital")
    .option('--kind <kind>', "the row's kind, such as research or product");
  addPanelOptions(addSourceOptions(command))
    .option('--batch', 'send the reviews as message batches, which cost less and can take hours')
    .option('--dry-run', 'print what --model would send and its tokens, and send nothing')
    .option('--no-cache', 'neither use nor keep earlier model replies')
    .action(read);
}

async function read(targets: string[], { format, out, dryRun, ...options }: ReadFlags): Promise<void> {
  if (dryRun) return preview(targets, options, format);
  const file = out === '-' ? undefined : out;
  if (file !== undefined) checkWritable(file, [...targets, ...(options.catalogue ?? [])]);
  const halo = await import('../index.ts');
  const audit = await withProgress((onProgress) => halo.audit(targets, { ...options, onProgress }));

  const renderers = { md: halo.renderMarkdown, json: halo.renderJson, row: halo.renderRow, csv: halo.renderCsv };
  const render = renderers[format ?? formatOf(file)];
  if (file) writeWhole(file, terminated(render(audit)));
  if (process.stdout.isTTY && (file || (!format && !out))) {
    const { renderSummary } = await import('../report/summary.ts');
    process.stdout.write(terminated(renderSummary(audit, { colour: wantsColour() })));
  } else if (!file) process.stdout.write(terminated(render(audit)));
  if (!reportFailedReviews(audit)) process.exitCode = 1;
}

/** It goes to stdout even with `--out`, so that trying a command never replaces the audit that it would write. */
async function preview(targets: string[], options: AuditOptions, format?: Format): Promise<void> {
  const { previewReviews } = await import('../index.ts');
  const previews = await withProgress((onProgress) => previewReviews(targets, { ...options, onProgress }));
  process.stdout.write(terminated(format === 'json' ? JSON.stringify(previews, null, 2) : renderPreviews(previews)));
}

function formatOf(file = ''): Format {
  return FORMATS.find((format) => extname(file).toLowerCase() === `.${format}`) ?? 'md';
}

function terminated(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}
