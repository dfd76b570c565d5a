import type { Command } from 'commander';
import { plural } from '../report/index.ts';
import { collect } from './options.ts';
import { printable, warn } from './terminal.ts';

interface Options {
  agent?: string;
  format?: string;
  mapping?: string[];
  db?: string;
}

async function importTraces(files: string[], { agent, format, mapping, db }: Options): Promise<void> {
  const { openLedger } = await import('../trace/index.ts');
  const { importFiles } = await import('../trace/index.ts');
  const ledger = await openLedger(db, { create: true });
  try {
    await importFiles(ledger, files, {
      agent,
      format,
      mappings: mapping,
      onFile({ file, formats, added, skipped, problems }) {
        for (const problem of problems) warn(problem);
        const read = formats.join(', ') || 'no records';
        const rest = skipped > 0 ? `, passed over ${plural(skipped, 'record')} of no known format` : '';
        process.stdout.write(`${printable(file)} (${read}): added ${plural(added, 'event')}${rest}\n`);
      },
    });
  } finally {
    ledger.close();
  }
}

export function addImport(trace: Command): void {
  trace
    .command('import')
    .description("convert a system's own records into events in the ledger")
    .argument('<files...>', 'OTLP, transcripts, hook payloads or exported events')
    .option('--agent <name>', 'the agent to file them under, in place of the one that they name')
    .option('-f, --format <name>', 'halo, otlp or the name of a mapping (default: recognised)')
    .option('--mapping <file>', 'add a mapping of your own (repeatable)', collect)
    .option('--db <file>', 'the ledger (default: $HALO_LEDGER, else ~/.halo/ledger.sqlite)')
    .action(importTraces);
}
