import type { Tally } from '../../audit/index.ts';
import { keyOf, type Place } from '../store/records.ts';
import { type ArmRecord, type Design, type Input, type JudgeRecord, ORIGINAL } from '../types.ts';
import { effectOf } from './interval.ts';
import { type Signs, signsOf } from './significance.ts';

const SCORES = { win: 1, differs: 1, tie: 0, loss: -1 };

export interface Judged {
  input: Input;
  original: ArmRecord;
  other: ArmRecord;
  result: keyof typeof SCORES;
  reason?: string;
}

/** By input and sample: 1 for the original, -1 against it, and nothing where the pair was not judged. */
export type Scores = (number | undefined)[][];

/** One arm beside the original. */
export interface Comparison {
  plays: ArmRecord[];
  /** The judged pairs of each input, in the order of the case. */
  byInput: Judged[][];
  scores: Scores;
  errors: JudgeRecord[];
  tally: Tally;
}

/** A resumed run may have recorded a play twice. The later record stands. */
function index<Row extends Place>(rows: Row[]): (place: Place) => Row | undefined {
  const latest = new Map(rows.map((row) => [keyOf(row), row]));
  return (place) => latest.get(keyOf(place));
}

export function scoresOf(byInput: Judged[][], samples: number, score: (pair: Judged) => number | undefined): Scores {
  return byInput.map((pairs) => {
    const row: Scores[number] = Array.from({ length: samples });
    for (const pair of pairs) row[pair.other.sample] = score(pair);
    return row;
  });
}

/** Each input with a score counts once, by the balance of its samples. */
export function byBalance(scores: Scores): Signs {
  const judged = scores.map((row) => row.filter((score) => score !== undefined)).filter((row) => row.length > 0);
  return signsOf(judged.map((row) => row.reduce((sum, score) => sum + score)));
}

export const isFinished = ({ failure }: ArmRecord): boolean => failure === undefined;

/** Reads only the records that the design plans. */
export function comparer(design: Design, arms: ArmRecord[], judged: JudgeRecord[]): (arm: string) => Comparison {
  const [playAt, rulingAt] = [index(arms), index(judged)];
  return (arm) => {
    const plays: ArmRecord[] = [];
    const errors: JudgeRecord[] = [];
    let failed = 0;
    const byInput = design.inputs.map((input) => {
      const pairs: Judged[] = [];
      for (let sample = 0; sample < design.samples; sample++) {
        const place = { arm, input: input.id, sample };
        const [original, other, ruling] = [playAt({ ...place, arm: ORIGINAL }), playAt(place), rulingAt(place)];
        if (other) plays.push(other);
        if ([original, other].some((play) => play && !isFinished(play))) failed++;
        else if (!original || !other || !ruling) continue;
        else if (ruling.result === 'error') errors.push(ruling);
        else pairs.push({ input, original, other, result: ruling.result, reason: ruling.reason });
      }
      return pairs;
    });
    const scores = scoresOf(byInput, design.samples, ({ result }) => SCORES[result]);
    const signs = byBalance(scores);
    const inputs = signs.wins + signs.losses + signs.ties;
    const tally = {
      inputs,
      ...signs,
      ...(inputs > 0 && { effect: effectOf(signs) }),
      failed,
      judgeErrors: errors.length,
    };
    return { plays, byInput, scores, errors, tally };
  };
}

/**
 * The inputs on which the original's lead over an arm is larger than over the control, smaller, and the same.
 * Only samples judged for both count: a share of one sample and a share of three are not alike under chance.
 */
export function againstControl(arm: Scores, control: Scores): Signs {
  const lead = (score?: number, floor?: number): number | undefined =>
    score === undefined || floor === undefined ? undefined : score - floor;
  return byBalance(arm.map((row, input) => row.map((score, sample) => lead(score, control[input]?.[sample]))));
}
