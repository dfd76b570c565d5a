// Fills a ledger with a million linked events, and times the built command's report on it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure, median } from './measure.ts';
import { fillLedger, MAIN } from './trace-ledger.ts';

const EVENTS = 1_000_000;
const RUNS = 3;
const TARGET = { seconds: 10, megabytes: 1024 };

const scratch = mkdtempSync(join(tmpdir(), 'halo-bench-'));
try {
  const file = join(scratch, 'ledger.sqlite');
  await fillLedger(file, EVENTS);
  const runs = Array.from({ length: RUNS }, () => measure([MAIN, 'trace', 'report', 'bench', '--db', file], scratch));
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  console.log(`Report on ${EVENTS} events: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
  if (seconds > TARGET.seconds || megabytes > TARGET.megabytes) {
    console.error(`The target is ${TARGET.seconds} s and ${TARGET.megabytes} MB.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
