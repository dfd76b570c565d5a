import type { z } from 'zod';
import type { RunFindings } from '../audit/index.ts';
import type { runCaseSchema } from './case/schema.ts';

type Written = z.output<typeof runCaseSchema>;

/** The version of `arms.jsonl`, `judge.jsonl` and `report.json`. */
export const RUN_VERSION = 1;

/** The names of the two arms with no cut. Any other is named by its cuts, sorted and joined by `+`. */
export const ORIGINAL = 'original';
export const CONTROL = 'control';

/** A patch or a command says that its cut took place by a line on stderr: this, and then the cut's name. */
export const FIRED = 'halo-cut-fired: ';

/** The reason of a tie in which the judge's answer did not survive the swap. */
export const ORDERS_DISAGREE = 'The two orders disagree.';

export function armName(cuts: string[]): string {
  return [...cuts].sort().join('+');
}

export interface Input {
  id: string;
  situation?: string;
  sessions: string[][];
  expect?: string[];
}

export type Removal = NonNullable<Written['cuts'][string]['prompt']>;

export type JudgeSpec =
  | { kind: 'exact' }
  | { kind: 'metric'; metric: 'contains' | 'overlap' }
  | { kind: 'command'; command: string[] }
  | { kind: 'model'; model: string; baseUrl?: string };

/** A program of the case that answers each line of JSON with one. It rejects with the cause where it gives none. */
export type Ask = (question: unknown) => Promise<unknown>;

/** Takes the values of `passEnv` and the model's key out of every string of a value. */
export type Hide = <Value>(value: Value) => Value;

/** One play of one input: a line of `arms.jsonl`. */
export interface ArmRecord {
  schemaVersion: typeof RUN_VERSION;
  arm: string;
  input: string;
  /** From 0. */
  sample: number;
  /** The replies, by session and turn. */
  outputs: string[][];
  /** Why the play did not finish. It is then never judged. */
  failure?: string;
  /** The cuts that took place. */
  fired: string[];
  tokens: number;
}

/** An arm against the original, on one input and sample: a line of `judge.jsonl`. */
export interface JudgeRecord {
  schemaVersion: typeof RUN_VERSION;
  arm: string;
  input: string;
  sample: number;
  /** `win`: the original's output is the better one. The exact judge says only `differs` or `tie`. */
  result: 'win' | 'loss' | 'tie' | 'differs' | 'error';
  /** The judge's grounds, or the cause of the error. */
  reason?: string;
  tokens: number;
}

/** What a run sets out to do, which is all that its report needs beside the records. */
export interface Design extends Omit<RunFindings, 'inputs' | 'noiseFloor' | 'tests'> {
  inputs: Input[];
  compare: Written['compare'];
  tests: string[][];
}
