import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { parseCount } from '../../src/cli/options.ts';
import { editsFor } from './edits.ts';
import { measure, median, type Sample, time } from './measure.ts';

const REPOMIX = 'repomix@1.14';
const BASELINE = 'repomix --compress';
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const HALO = here('../../dist/cli/main.js');

const program = new Command('npm run bench --')
  .description('Times halo, repomix in both modes and parsing alone, in turn, on a copy of each folder.')
  .argument('<folder...>')
  .option('--runs <count>', 'rounds, of which the median is given', parseCount, 3)
  .option('--repomix <script>', `repomix's own script (default: install ${REPOMIX} in node_modules/.cache)`)
  .parse();
const options = program.opts<{ runs: number; repomix?: string }>();
const missing = program.args.find((folder) => !existsSync(folder));
if (missing) program.error(`${missing} does not exist.`, { exitCode: 2 });
const repomix = options.repomix ? resolve(options.repomix) : installRepomix();

console.log(`Node ${process.version}, ${availableParallelism()} cores, median of ${options.runs}`);
const starts = Array.from({ length: 15 }, () => [time([HALO, '--help'], '.'), time(['-e', '0'], '.')] as const);
const [help, bare] = [median(starts.map(([one]) => one)), median(starts.map(([, one]) => one))];
console.log(`halo --help: ${help.toFixed(3)} s, ${(help / bare).toFixed(2)} of node -e 0`);
for (const folder of program.args) {
  const scratch = mkdtempSync(join(tmpdir(), 'halo-bench-'));
  try {
    print(basename(resolve(folder)), sample(folder, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function installRepomix(): string {
  const prefix = here('../../node_modules/.cache/repomix');
  const script = join(prefix, 'node_modules/repomix/bin/repomix.cjs');
  if (!existsSync(script)) execFileSync('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', REPOMIX]);
  return script;
}

/** The programs take turns, so that a slow spell of the machine falls on all of them. */
function sample(folder: string, scratch: string): Map<string, Sample[]> {
  const [copy, cache, out] = [join(scratch, 'target'), join(scratch, 'cache'), join(scratch, 'audit.json')];
  cpSync(folder, copy, { recursive: true });
  const read = [HALO, 'read', copy, '--out', out, '--cache-dir', cache];
  const pack = [repomix, copy, '--quiet', '--output', join(scratch, 'packed.xml')];
  const samples = new Map<string, Sample[]>();
  const take = (name: string, args: string[]): void =>
    void samples.set(name, [...(samples.get(name) ?? []), measure(args, scratch)]);
  for (let round = 0; round < options.runs; round += 1) {
    take('parsing alone', [here('./floor.mjs'), copy]);
    take('repomix', pack);
    take(BASELINE, [...pack, '--compress']);
    take('halo --no-cache', [...read, '--no-cache']);
    rmSync(cache, { recursive: true, force: true });
    take('halo, first run', read);
    for (const [kind, edit] of Object.entries(editsFor(copy, out))) {
      edit(round);
      take(`rerun, ${kind} edited`, read);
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
