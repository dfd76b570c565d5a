import type { TestResult } from '../../audit/index.ts';
import { armName, type Design } from '../types.ts';
import { againstControl, byBalance, type Comparison, isFinished, type Scores, scoresOf } from './comparison.ts';
import { ALPHA, holm, type Signs, signTest } from './significance.ts';

export interface Tested {
  comparison: Comparison;
  result: TestResult;
  /** Why the inputs were too few: the test could not have passed, or the pairs that it lacks could make it pass. */
  doubt?: 'power' | 'gaps';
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

function weigh(design: Design, arm: Scores, control: Scores, isDrifting: boolean): Evidence {
  const own = byBalance(arm);
  const isExact = design.judge.kind === 'exact';
  if (!isExact && !isDrifting) return { inputs: own.wins + own.losses + own.ties, p: signTest(own, 2) };
  const beyond = againstControl(arm, control);
  const shared = { inputs: beyond.wins + beyond.losses + beyond.ties, againstControl: beyond };
  if (isExact) return { ...shared, p: signTest(beyond, 1) };
  // The cut must differ from both the original and the control, and in the same direction.
  const agree = (own.wins - own.losses) * (beyond.wins - beyond.losses) > 0;
  return { ...shared, p: agree ? Math.max(signTest(own, 2), signTest(beyond, 2)) : 1 };
}

const filled = (scores: Scores, gap: number): Scores => scores.map((row) => row.map((score) => score ?? gap));

export function decideTests(design: Design, compare: (arm: string) => Comparison, control: Comparison): Tested[] {
  const isDrifting = drifts(design, control);
  const directions = sidesOf(design) === 1 ? [1] : [1, -1];
  const tests = design.tests.map((cut) => {
    const comparison = compare(armName(cut));
    const finished = comparison.plays.filter(isFinished);
    const isIdle = (name: string): boolean => !finished.some(({ fired }) => fired.includes(name));
    const neverFired = finished.length > 0 ? cut.filter(isIdle) : [];
    return { cut, comparison, neverFired, ...weigh(design, comparison.scores, control.scores, isDrifting) };
  });
  // A test that came to nothing was planned all the same, and stays in the correction.
  const ps = tests.map(({ p, neverFired }) => (neverFired.length > 0 ? 1 : p));

  return tests.map(({ cut, comparison, neverFired, inputs, p, againstControl }, at) => {
    const adjusted = (own: number): number => holm(ps.map((other, which) => (which === at ? own : other)))[at] ?? 1;
    const adjustedP = adjusted(p);
    const passes = (arm: Scores, floor: Scores): boolean => adjusted(weigh(design, arm, floor, isDrifting).p) <= ALPHA;
    // Only a pair in which the cut fired can show what it does.
    const unanimous = (name: string, score: number): Scores =>
      scoresOf(comparison.byInput, design.samples, ({ other }) => (other.fired.includes(name) ? score : undefined));
    const canShow = (score: number): boolean => cut.every((name) => passes(unanimous(name, score), control.scores));
    // Identical outputs tie with no judge, and a cut may crash just where it matters. Then only the ties are left.
    const mayHide = (score: number): boolean => passes(filled(comparison.scores, score), filled(control.scores, 0));
    const decide = (): [TestResult['verdict'], Tested['doubt']?] => {
      if (neverFired.length > 0) return ['cut never fired'];
      if (adjustedP <= ALPHA && directions.some(canShow)) return ['effect'];
      if (!directions.every(canShow)) return ['too few inputs', 'power'];
      return directions.some(mayHide) ? ['too few inputs', 'gaps'] : ['no detectable effect'];
    };
    const [verdict, doubt] = decide();
    const evidence = inputs > 0 &&
      neverFired.length === 0 && { p, adjustedP, ...(againstControl && { againstControl }) };
    return { comparison, doubt, result: { cut, verdict, ...comparison.tally, ...evidence, neverFired } };
  });
}
