import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import type { TableFormat, TableOptions } from '../survey/index.ts';
import { addMarksOption } from './options.ts';
import { checkWritable, writeWhole } from './output.ts';
import { warn } from './terminal.ts';

interface TableFlags extends TableOptions {
  format?: TableFormat;
  out?: string;
  counts?: boolean;
}

const BY_EXTENSION: Record<string, TableFormat> = { '.md': 'md', '.csv': 'csv', '.tex': 'latex', '.json': 'json' };

export function addTable(program: Command): void {
  const format = new Option('-f, --format <format>', "by default md, or what --out's extension says");
  const command = program
    .command('table')
    .description('merge audits, votes and CSV rows into one survey table')
    .argument('<paths...>', 'audits, CSV tables, votes.json, reviews, or folders of them')
    .addOption(format.choices([...Object.values(BY_EXTENSION), 'latex-evidence']))
    .option('-o, --out <file>', 'write to this file')
    .option('--counts', 'print counts.json in place of the table');
  addMarksOption(command)
    .option('--caption <text>', "the LaTeX table's caption, as plain text")
    .option('--label <label>', "the LaTeX table's label, to which its evidence refers (default: tab:halo)")
    .action(table);
}

async function table(paths: string[], { format, out, counts, ...options }: TableFlags): Promise<void> {
  if (out !== undefined) {
    checkWritable(out, paths);
    const { isTable, refuseForeign } = await import('../survey/index.ts');
    refuseForeign('table', [[out, isTable]]);
  }
  const { readRows, renderCounts, renderTable } = await import('../survey/index.ts');
  const rows = await readRows(paths, out, (file) =>
    warn(`${file} is left out, as its survey's table has no row for it.`),
  );
  const chosen = format ?? BY_EXTENSION[extname(out ?? '').toLowerCase()] ?? 'md';
  const text = counts ? renderCounts(rows) : renderTable(rows, chosen, options);
  if (out === undefined) process.stdout.write(text);
  else await writeWhole(out, text);
}
