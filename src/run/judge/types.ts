import type { ArmRecord, Ask, Design, Input, JudgeRecord } from '../types.ts';

export interface JudgeOptions {
  rubric?: string;
  compare: Design['compare'];
  inputs: Input[];
  /** The program of a command judge. */
  ask?: Ask;
  /** A model's answers are kept below this folder. */
  cacheDir?: string;
  /** A model is never asked, and needs no key. */
  replayOnly?: boolean;
  maxTokens?: number;
}

export interface Judge {
  /** Whatever goes wrong is an `error` of this pair alone, and never a rejection. */
  compare(input: Input, original: ArmRecord, other: ArmRecord): Promise<JudgeRecord>;
}

/** The last reply, or all of them by session and turn. */
export type Output = string | string[][];

export interface Pair {
  input: Input;
  sample: number;
  first: Output;
  second: Output;
}

export type Ruling = Pick<JudgeRecord, 'result' | 'reason' | 'tokens'>;

/** Rules on two outputs that differ, of which the first is the original's. */
export type Rule = (pair: Pair) => Ruling | Promise<Ruling>;

export type Opinion = { tokens: number } & (
  | { better: 'first' | 'second' | 'tie'; reason?: string }
  | { failure: string }
);

/** Gives an opinion on two outputs in one order, without knowing whose they are. */
export type Opine = (pair: Pair) => Promise<Opinion>;
