import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export interface Sample {
  seconds: number;
  /** The peaks of all its Node processes, added up. */
  megabytes: number;
  stages: [name: string, seconds: number][];
}

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const PROBE = new URL('./probe.mjs', import.meta.url).href;

/** Runs Node once, in a fresh process, and throws if it fails. */
export async function measure(args: string[], scratch: string): Promise<Sample> {
  const log = join(scratch, 'probe.jsonl');
  writeFileSync(log, '');
  const env = { ...process.env, HALO_BENCH: log, NODE_OPTIONS: `--import=${PROBE}` };
  const seconds = await time(args, scratch, env);
  const lines = readFileSync(log, 'utf8').trim().split('\n');
  const processes = lines.map((line) => JSON.parse(line) as Omit<Sample, 'seconds'>);
  return {
    seconds,
    megabytes: processes.reduce((sum, { megabytes }) => sum + megabytes, 0),
    stages: processes.flatMap(({ stages }) => stages),
  };
}

/** Wall time alone, with no probe to slow the start. */
export async function time(args: string[], cwd: string, env = process.env): Promise<number> {
  const started = performance.now();
  await promisify(execFile)(process.execPath, args, { cwd, env, maxBuffer: 2 ** 28 });
  return (performance.now() - started) / 1000;
}

export async function inScratch<Result>(work: (scratch: string) => Promise<Result>): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'halo-bench-'));
  return work(scratch).finally(() => rmSync(scratch, { recursive: true, force: true }));
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}
