import { summarise } from '../../src/run/statistics/index.ts';
import type { ArmRecord, Design, JudgeRecord } from '../../src/run/types.ts';

export interface Shape {
  inputs: number;
  samples?: number;
  tests?: string[][];
  judge?: Design['judge']['kind'];
}

type Result = JudgeRecord['result'];
export type Each<Value> = (arm: string, input: number, sample: number) => Value;

/** The records of a whole run, from a rule for each pair and for what is unusual about a play. */
export function recordsOf(shape: Shape, result: Each<Result>, play: Each<Partial<ArmRecord> | false> = () => false) {
  const { samples = 1, tests = [['a']], judge = 'model' } = shape;
  const design: Design = {
    case: 'case',
    name: 'run',
    inputs: Array.from({ length: shape.inputs }, (_, at) => ({ id: `${at}`, sessions: [[`question ${at}`]] })),
    samples,
    model: { kind: 'scripted', about: 'a script' },
    judge: { kind: judge, about: judge },
    cuts: [...new Set(tests.flat())].map((name) => ({ name, kind: 'code', routes: [] })),
    compare: 'last',
    tests,
    notes: [],
  };
  const arms: ArmRecord[] = [];
  const judged: JudgeRecord[] = [];
  for (const cuts of [['original'], ['control'], ...tests]) {
    const arm = [...cuts].sort().join('+');
    for (let at = 0; at < shape.inputs; at++) {
      for (let sample = 0; sample < samples; sample++) {
        const [input, fired] = [`${at}`, tests.includes(cuts) ? cuts : []];
        arms.push({
          schemaVersion: 1,
          arm,
          input,
          sample,
          tokens: 1,
          outputs: [[arm]],
          fired,
          ...play(arm, at, sample),
        });
        if (arm === 'original') continue;
        judged.push({ schemaVersion: 1, arm, input, sample, tokens: 1, result: result(arm, at, sample) });
      }
    }
  }
  return [design, arms, judged] as const;
}

export const reportOf = (...given: Parameters<typeof recordsOf>) => summarise(...recordsOf(...given));

/** Uniform in [0, 1), from a 32-bit linear congruential generator. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
