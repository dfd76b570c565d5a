// Fills a ledger with a million linked events, and times the built command's report on it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openLedger } from '../../src/trace/ledger/index.ts';
import { measure } from './measure.ts';

const EVENTS = 1_000_000;
const BATCH = 100_000;
const TARGET = { seconds: 10, megabytes: 1024 };
const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Each event uses the one before it and one far back, so the longest chain is the whole trace. */
function eventAt(at: number): object {
  const own = [
    { kind: 'observe' },
    { kind: 'recall' },
    { kind: 'act', trigger: at % 5 ? 'request' : 'self' },
    { kind: 'outcome', about: `e${at}` },
    { kind: 'remember' },
    { kind: 'revise', target: 'the reminder rule', made_by: 'agent', governance: 'bounded' },
  ][at % 6];
  const uses = at === 0 ? [] : [`e${at}`, `e${Math.ceil(at / 3)}`];
  return { ...own, uses, summary: `Step ${at} of a long run, told in a sentence of about the usual length.` };
}

const scratch = mkdtempSync(join(tmpdir(), 'halo-bench-'));
try {
  const file = join(scratch, 'ledger.sqlite');
  const ledger = await openLedger(file, { create: true });
  const rates: number[] = [];
  for (let from = 0; from < EVENTS; from += BATCH) {
    const started = performance.now();
    ledger.transaction(() => {
      for (let at = from; at < from + BATCH; at++) {
        ledger.append(eventAt(at), { agent: 'bench', session: `s${Math.floor(at / 100)}` });
      }
    });
    rates.push(Math.round(BATCH / ((performance.now() - started) / 1000)));
  }
  ledger.close();
  console.log(`Appends a second, for each ${BATCH}: ${rates.join(', ')}`);
  const { seconds, megabytes } = measure([MAIN, 'trace', 'report', 'bench', '--db', file], scratch);
  console.log(`Report on ${EVENTS} events: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
  if (seconds > TARGET.seconds || megabytes > TARGET.megabytes) {
    console.error(`The target is ${TARGET.seconds} s and ${TARGET.megabytes} MB.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
