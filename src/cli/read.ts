import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { addSourceOptions, type SourceFlags } from './options.ts';
import { checkWritable, writeWhole } from './output.ts';
import { wantsColour, withProgress } from './terminal.ts';

const FORMATS = ['md', 'json', 'row', 'csv'] as const;
type Format = (typeof FORMATS)[number];

interface ReadFlags extends SourceFlags {
  format?: Format;
  out?: string;
  name?: string;
  domain?: string;
  kind?: string;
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
  addSourceOptions(command).action(read);
}

async function read(targets: string[], { format, out, ...options }: ReadFlags): Promise<void> {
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
}

function formatOf(file = ''): Format {
  return FORMATS.find((format) => extname(file).toLowerCase() === `.${format}`) ?? 'md';
}

function terminated(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}
