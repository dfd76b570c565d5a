import { once } from 'node:events';
import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../core/index.ts';
import { type Ledger, ledgerPath, type Selection, tokenPath } from '../trace/index.ts';
import { checkWritable, writeWhole } from './output.ts';
import { printable } from './terminal.ts';
import { addImport } from './trace-import.ts';

const FORMATS = ['md', 'json', 'html', 'row', 'csv'] as const;
const DB = ['--db <file>', 'the ledger (default: $HALO_LEDGER, or else ~/.halo/ledger.sqlite)'] as const;
const REPLACEABLE = new Set<unknown>(['a report of a trace', 'a report', 'a table']);
const CHUNK = 1 << 16;

interface Flags {
  db?: string;
  session?: string;
  format?: (typeof FORMATS)[number];
  plain?: boolean;
  out?: string;
}

async function reading(db: string | undefined, work: (ledger: Ledger, file: string) => Promise<void>): Promise<void> {
  const { openLedger } = await import('../trace/index.ts');
  const ledger = await openLedger(db, { create: false });
  try {
    await work(ledger, ledgerPath(db));
  } finally {
    ledger.close();
  }
}

/** A mistyped name must not pass for an agent that did nothing. */
function checkKnown(ledger: Ledger, { agent, session }: Selection, file: string): void {
  if (agent !== undefined && ledger.latest({ agent }, 1).length === 0) {
    throw new InputError(`${file} has no events of the agent "${agent}". See its agents with \`halo trace list\`.`);
  }
  if (session !== undefined && ledger.latest({ agent, session }, 1).length === 0) {
    throw new InputError(
      `${file} has no such events in the session "${session}". \`halo trace export\` shows the labels.`,
    );
  }
}

function list({ db, format }: Flags): Promise<void> {
  return reading(db, async (ledger) => {
    const { plural, visible } = await import('../report/index.ts');
    const agents = ledger.agents();
    const lines = agents.map(({ agent, events, sessions, last }) =>
      printable(`${agent}: ${plural(events, 'event')} in ${plural(sessions, 'session')}, the last at ${last}`),
    );
    const text = format === 'json' ? visible(JSON.stringify(agents, null, 2)) : lines.join('\n');
    process.stdout.write(`${text || 'The ledger has no events yet.'}\n`);
  });
}

/** What is there may be replaced only if it is empty or halo's own report. */
async function checkOut(out: string, ledger: string): Promise<void> {
  checkWritable(out, [ledger, `${ledger}-wal`, `${ledger}-shm`, tokenPath(ledger)]);
  const { ownOutput } = await import('../sources/index.ts');
  const stats = statSync(out, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0 || REPLACEABLE.has(ownOutput(out))) return;
  throw new InputError(`Cannot write ${out}: it is not a report of a trace. Give --out another name, or remove it.`);
}

function report(agent: string, { db, session, format, plain, out }: Flags): Promise<void> {
  const chosen = format ?? FORMATS.find((name) => extname(out ?? '').toLowerCase() === `.${name}`) ?? 'md';
  if (plain && chosen !== 'md') throw new InputError(`The plain report is text. Leave out --plain to get ${chosen}.`);
  return reading(db, async (ledger, file) => {
    if (out !== undefined) await checkOut(out, file);
    checkKnown(ledger, { agent, session }, file);
    const { judgeAgent } = await import('../trace/index.ts');
    const { renderTrace } = await import('../trace/index.ts');
    const text = renderTrace(judgeAgent(ledger, agent, session), plain ? 'plain' : chosen);
    if (out === undefined) process.stdout.write(text);
    else await writeWhole(out, text);
  });
}

/** False once the reader has gone. The error itself is reported where the program starts. */
async function send(text: string): Promise<boolean> {
  if (process.stdout.write(text)) return true;
  return once(process.stdout, 'drain').then(
    () => true,
    () => false,
  );
}

function exportEvents(agent: string | undefined, { db }: Flags): Promise<void> {
  return reading(db, async (ledger, file) => {
    checkKnown(ledger, { agent }, file);
    const { visible } = await import('../report/index.ts');
    const { EXPORT_VERSION } = await import('../trace/index.ts');
    let chunk = '';
    for (const event of ledger.events({ agent })) {
      chunk += `${visible(JSON.stringify({ schemaVersion: EXPORT_VERSION, ...event }))}\n`;
      if (chunk.length < CHUNK) continue;
      if (!(await send(chunk))) return;
      chunk = '';
    }
    await send(chunk);
  });
}

export function addTrace(program: Command): void {
  const trace = program.command('trace').description('report on what a running agent logged');
  trace
    .command('list')
    .description('list the agents in the ledger')
    .addOption(new Option('-f, --format <format>', 'the form of the list').choices(['text', 'json']))
    .option(...DB)
    .action(list);
  trace
    .command('report')
    .description("read the cells and the level off an agent's events")
    .argument('<agent>', 'a name that `halo trace list` shows')
    .option('--session <label>', "judge only this session's events; their links may reach into others")
    .addOption(new Option('-f, --format <format>', 'the default follows --out, or else is md').choices(FORMATS))
    .option('--plain', "write for the agent's user: what it keeps, what it changed, and what was approved")
    .option('-o, --out <file>', 'write the report to this file')
    .option(...DB)
    .action(report);
  trace
    .command('export')
    .description('print the stored events as JSON Lines')
    .argument('[agent]', 'only the events of this agent')
    .option(...DB)
    .action(exportEvents);
  addImport(trace);
}
