import { cpSync, existsSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { parseCount } from '../../src/cli/options.ts';
import { editsFor } from './edits.ts';
import { inScratch, MAIN, measure, median, type Sample, time } from './measure.ts';
import { packing } from './repomix.ts';

const BASELINE = 'repomix --compress';
const FLOOR = fileURLToPath(new URL('./floor.mjs', import.meta.url));

const program = new Command('npm run bench --')
  .description('Times halo, repomix in both modes and parsing alone, in turn, on a copy of each folder.')
  .argument('<folder...>')
  .option('--runs <count>', 'rounds, of which the median is given', parseCount, 3)
  .parse();
const options = program.opts<{ runs: number }>();
const missing = program.args.find((folder) => !existsSync(folder));
if (missing) program.error(`${missing} does not exist.`, { exitCode: 2 });

console.log(`Node ${process.version}, ${availableParallelism()} cores, median of ${options.runs}`);
const starts: [number, number][] = [];
while (starts.length < 15) starts.push([await time([MAIN, '--help'], '.'), await time(['-e', '0'], '.')]);
const [help, bare] = [median(starts.map(([one]) => one)), median(starts.map(([, one]) => one))];
console.log(`halo --help: ${help.toFixed(3)} s, ${(help / bare).toFixed(2)} of node -e 0`);
for (const folder of program.args)
  print(basename(resolve(folder)), await inScratch((scratch) => sample(folder, scratch)));

/** The programs take turns, so that a slow spell of the machine falls on all of them. */
async function sample(folder: string, scratch: string): Promise<Map<string, Sample[]>> {
  const [copy, cache, out] = [join(scratch, 'target'), join(scratch, 'cache'), join(scratch, 'audit.json')];
  cpSync(folder, copy, { recursive: true });
  const read = [MAIN, 'read', copy, '--out', out, '--cache-dir', cache];
  const pack = packing(copy, scratch);
  const samples = new Map<string, Sample[]>();
  const take = async (name: string, args: string[]): Promise<void> =>
    void samples.set(name, [...(samples.get(name) ?? []), await measure(args, scratch)]);
  for (let round = 0; round < options.runs; round += 1) {
    await take('parsing alone', [FLOOR, copy]);
    await take('repomix', pack);
    await take(BASELINE, [...pack, '--compress']);
    await take('halo --no-cache', [...read, '--no-cache']);
    rmSync(cache, { recursive: true, force: true });
    await take('halo, first run', read);
    for (const [kind, edit] of Object.entries(editsFor(copy, out))) {
      edit(round);
      await take(`rerun, ${kind} edited`, read);
    }
  }
  return samples;
}

function print(title: string, samples: Map<string, Sample[]>): void {
  const of = (name: string, what: 'seconds' | 'megabytes'): number =>
    median((samples.get(name) ?? []).map((one) => one[what]));
  console.log(`\n${title}`);
  for (const name of samples.keys()) {
    const base = name.startsWith('rerun') ? 'halo, first run' : BASELINE;
    const ratio = (what: 'seconds' | 'megabytes'): string => (of(name, what) / of(base, what)).toFixed(2);
    const figures = `${of(name, 'seconds').toFixed(2).padStart(6)} s ${of(name, 'megabytes').toFixed(0).padStart(5)} MB`;
    console.log(`  ${name.padEnd(22)} ${figures}   time ${ratio('seconds')}, memory ${ratio('megabytes')} of ${base}`);
  }
  const runs = samples.get('halo --no-cache') ?? [];
  const stages = [...new Set(runs.flatMap((run) => run.stages.map(([name]) => name)))].map((name) => {
    const spent = runs.map((run) => run.stages.reduce((sum, [stage, time]) => sum + (stage === name ? time : 0), 0));
    return `${name} ${median(spent).toFixed(2)}`;
  });
  console.log(`  Stages, in seconds (some overlap): ${stages.join(', ')}`);
}
