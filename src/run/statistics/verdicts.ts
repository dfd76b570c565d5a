import type { TestResult } from '../../audit/schema/run.ts';
import { armName, type Design } from '../types.ts';
import { againstControl, type Comparison, isFinished } from './comparison.ts';
import { ALPHA, holm, type Signs, signTest } from './significance.ts';

export interface Tested {
  comparison: Comparison;
  result: TestResult;
}

interface Evidence {
  /** The inputs on which `p` rests. */
  inputs: number;
  p: number;
  againstControl?: Signs;
}

/** To the exact judge, only more differences than the control's are an effect. */
export const sidesOf = ({ judge }: Design): 1 | 2 => (judge.kind === 'exact' ? 1 : 2);

/** Chance favours neither of two plays of one system, so a lead means that something else differs between arms. */
export function drifts(design: Design, control: Comparison): boolean {
  return design.judge.kind !== 'exact' && signTest(control.tally, 2) <= ALPHA;
}

function weigh(design: Design, arm: Comparison, control: Comparison): Evidence {
  const { tally } = arm;
  const isExact = design.judge.kind === 'exact';
  if (!isExact && !drifts(design, control)) return { inputs: tally.inputs, p: signTest(tally, 2) };
  const beyond = againstControl(arm, control);
  const shared = { inputs: beyond.wins + beyond.losses + beyond.ties, againstControl: beyond };
  if (isExact) return { ...shared, p: signTest(beyond, 1) };
  // The cut must differ from both the original and the control, and in the same direction.
  const agree = (tally.wins - tally.losses) * (beyond.wins - beyond.losses) > 0;
  return { ...shared, p: agree ? Math.max(signTest(tally, 2), signTest(beyond, 2)) : 1 };
}

export function decideTests(design: Design, compare: (arm: string) => Comparison, control: Comparison): Tested[] {
  const tests = design.tests.map((cut) => {
    const comparison = compare(armName(cut));
    const finished = comparison.plays.filter(isFinished);
    const isIdle = (name: string): boolean => !finished.some(({ fired }) => fired.includes(name));
    const neverFired = finished.length > 0 ? cut.filter(isIdle) : [];
    return { cut, comparison, neverFired, ...weigh(design, comparison, control) };
  });
  // A test that came to nothing was planned all the same, and stays in the correction.
  const ps = tests.map(({ p, neverFired }) => (neverFired.length > 0 ? 1 : p));

  return tests.map(({ cut, comparison, neverFired, inputs, p, againstControl }, at) => {
    const adjusted = (own: number): number => holm(ps.map((other, which) => (which === at ? own : other)))[at] ?? 1;
    const adjustedP = adjusted(p);
    const verdict = (): TestResult['verdict'] => {
      if (neverFired.length > 0) return 'cut never fired';
      if (adjustedP <= ALPHA) return 'effect';
      const unanimous = signTest({ wins: inputs, losses: 0 }, sidesOf(design));
      return adjusted(unanimous) > ALPHA ? 'too few inputs' : 'no detectable effect';
    };
    const evidence = inputs > 0 &&
      neverFired.length === 0 && { p, adjustedP, ...(againstControl && { againstControl }) };
    return { comparison, result: { cut, verdict: verdict(), ...comparison.tally, ...evidence, neverFired } };
  });
}
