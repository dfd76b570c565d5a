import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Sample {
  seconds: number;
  /** The peaks of all its Node processes, added up. */
  megabytes: number;
  stages: [name: string, seconds: number][];
}

const PROBE = new URL('./probe.mjs', import.meta.url).href;

/** Runs Node once, in a fresh process, and throws if it fails. */
export function measure(args: string[], scratch: string): Sample {
  const log = join(scratch, 'probe.jsonl');
  writeFileSync(log, '');
  const env = { ...process.env, HALO_BENCH: log, NODE_OPTIONS: `--import=${PROBE}` };
  const seconds = time(args, scratch, env);
  const lines = readFileSync(log, 'utf8').trim().split('\n');
  const processes = lines.map((line) => JSON.parse(line) as Omit<Sample, 'seconds'>);
  return {
    seconds,
    megabytes: processes.reduce((sum, { megabytes }) => sum + megabytes, 0),
    stages: processes.flatMap(({ stages }) => stages),
  };
}

/** Wall time alone, with no probe to slow the start. */
export function time(args: string[], cwd: string, env = process.env): number {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${stderr}`);
  return (performance.now() - started) / 1000;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}
