// Posts linked events to the built server, one a request, and gives the rate in windows as the ledger grows.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Pool } from 'undici';
import { openLedger } from '../../src/trace/ledger/index.ts';
import { inScratch, MAIN, median } from './measure.ts';
import { eventAt, fillLedger } from './trace-ledger.ts';

const LARGE = 1_000_000;
const WINDOWS = 5;
const LOADS = [
  { connections: 1, window: 5000 },
  { connections: 16, window: 20_000 },
];
/** `kept` is the share of the empty ledger's rate that the large one must reach. It allows for noise. */
const TARGET = { rate: 2000, kept: 0.8 };

type Load = (typeof LOADS)[number];

async function send(url: URL, { connections, window }: Load): Promise<number[]> {
  const pool = new Pool(url.origin, { connections });
  const path = `${url.pathname}/events`;
  const marks = [performance.now()];
  let [sent, stored] = [0, 0];
  async function write(): Promise<void> {
    let uses: string[] = [];
    for (let at = 0; sent++ < WINDOWS * window; at++) {
      const body = JSON.stringify(eventAt(at, uses));
      const answer = await pool.request({
        path,
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const { id, error } = (await answer.body.json()) as { id: string; error?: string };
      if (answer.statusCode !== 201) throw new Error(`The server answered ${answer.statusCode}: ${error}`);
      uses = [id, `e${Math.ceil(Number(id.slice(1)) / 3)}`];
      if (++stored % window === 0) marks.push(performance.now());
    }
  }
  await Promise.all(Array.from({ length: connections }, write)).finally(() => pool.destroy());
  return marks.slice(1).map((mark, at) => Math.round((window * 1000) / (mark - (marks[at] ?? 0))));
}

async function count(file: string): Promise<number> {
  const ledger = await openLedger(file, { create: true });
  const events = ledger.agents()[0]?.events ?? 0;
  ledger.close();
  return events;
}

async function run(file: string, load: Load): Promise<number[]> {
  const before = await count(file);
  const args = [MAIN, 'serve', '--http', '--port', '0', '--token', 'bench', '--db', file];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  let rates: number[];
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    if (!line) throw new Error('The server did not start.');
    rates = await send(new URL(line.replace('Listening on ', '')), load);
  } finally {
    server.kill();
    await ended;
  }
  const after = await count(file);
  if (after - before !== WINDOWS * load.window) throw new Error(`The ledger gained ${after - before} events.`);
  console.log(`| ${load.connections} | ${before} to ${after} | ${rates.join(', ')} | ${median(rates)} |`);
  return rates;
}

await inScratch(async (scratch) => {
  const large = join(scratch, 'large.sqlite');
  await fillLedger(large, LARGE);
  console.log('| Connections | Events in the ledger | Events a second, by window | Median |\n|---|---|---|---|');
  for (const load of LOADS) {
    const empty = median(await run(join(scratch, `${load.connections}.sqlite`), load));
    const full = median(await run(large, load));
    if (Math.min(empty, full) < TARGET.rate || full < empty * TARGET.kept) {
      console.error(`The target is ${TARGET.rate} a second, and ${TARGET.kept} of the rate on an empty ledger.`);
      process.exitCode = 1;
    }
  }
});
