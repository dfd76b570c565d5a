import type { Tally } from '../../audit/schema/run.ts';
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

/** One arm beside the original. */
export interface Comparison {
  plays: ArmRecord[];
  /** The judged pairs of each input, in the order of the case. */
  byInput: Judged[][];
  errors: JudgeRecord[];
  tally: Tally;
}

type Placed = Pick<ArmRecord, 'arm' | 'input' | 'sample'>;

/** A resumed run may have recorded a play twice. The later record stands. */
function index<Row extends Placed>(rows: Row[]): (place: Placed) => Row | undefined {
  const keyOf = ({ arm, input, sample }: Placed): string => `${sample} ${arm} ${input}`;
  const latest = new Map(rows.map((row) => [keyOf(row), row]));
  return (place) => latest.get(keyOf(place));
}

const balance = (pairs: Judged[]): number => pairs.reduce((sum, { result }) => sum + SCORES[result], 0);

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
    const balances = byInput.filter((pairs) => pairs.length > 0).map(balance);
    const signs = signsOf(balances);
    const effect = balances.length > 0 && { effect: effectOf(signs) };
    const tally = { inputs: balances.length, ...signs, ...effect, failed, judgeErrors: errors.length };
    return { plays, byInput, errors, tally };
  };
}

/**
 * The inputs on which the original's lead over an arm is larger than over the control, smaller, and the same.
 * Only samples judged for both count: a share of one sample and a share of three are not alike under chance.
 */
export function againstControl(arm: Comparison, control: Comparison): Signs {
  const sharedWith = (pairs: Judged[], others: Judged[]): Judged[] =>
    pairs.filter(({ original }) => others.some((pair) => pair.original === original));
  return signsOf(
    arm.byInput.flatMap((pairs, at) => {
      const floor = sharedWith(control.byInput[at] ?? [], pairs);
      return floor.length > 0 ? [balance(sharedWith(pairs, floor)) - balance(floor)] : [];
    }),
  );
}
