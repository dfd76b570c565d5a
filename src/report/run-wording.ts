import type { RunFindings, Tally, TestResult } from '../audit/index.ts';
import { distinct, oneLine, plural, series } from './text.ts';

type Cut = RunFindings['cuts'][number];

const NOT_NO_EFFECT =
  'No detectable effect is not no effect: it may be small, lie outside these inputs, or be covered by another path.';

export function testName({ cut }: TestResult): string {
  return oneLine(cut.join(' + '));
}

export function cutsOf({ cuts }: RunFindings, test: TestResult): Cut[] {
  return cuts.filter(({ name }) => test.cut.includes(name));
}

export function shortRevision(revision: string): string {
  return oneLine(revision).replace(/([0-9a-f]{12})[0-9a-f]+$/, '$1');
}

function signed(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

/** Such as "+0.75 (+0.30 to +0.95)". */
export function tellEffect({ estimate, low, high }: NonNullable<Tally['effect']>): string {
  return `${signed(estimate)} (${signed(low)} to ${signed(high)})`;
}

export function tellCounts({ judge }: RunFindings, { inputs, wins, losses, ties }: Tally): string {
  if (inputs === 0) return 'no input was judged';
  const of = `of ${plural(inputs, 'input')}`;
  if (judge.kind === 'exact') return `the output differed on ${wins} ${of}`;
  if (ties === inputs) return `a tie on ${ties} ${of}`;
  const rest = [losses > 0 && `worse on ${losses}`, ties > 0 && `the same on ${ties}`].filter((part) => part !== false);
  return series([`the original did better on ${wins} ${of}`, ...rest]);
}

/** The counts, or why they show nothing. */
export function tellTest(run: RunFindings, test: TestResult): string {
  if (test.verdict !== 'cut never fired') return tellCounts(run, test);
  return `${oneLine(series(test.neverFired)) || 'the cut'} never fired, so nothing was tested`;
}

/** Such as "12 inputs, 3 samples each". */
export function runSize({ inputs, samples }: RunFindings): string {
  return `${plural(inputs, 'input')}, ${plural(samples, 'sample')} each`;
}

/** The run's own notes, and those that no report of it may lack. */
export function runNotes({ notes, model, cuts, identity }: RunFindings): string[] {
  const lacks = (word: RegExp): boolean => !notes.some((note) => word.test(note));
  const account = identity ? `the test identity “${identity}”` : 'a test identity';
  const all = [
    model.kind === 'scripted' &&
      lacks(/model is scripted|scripted model/i) &&
      'The model is scripted. The verdicts show what reaches it, not what a real model would do with that.',
    cuts.some(({ kind }) => kind === 'boundary') &&
      lacks(/tests the mechanism/i) &&
      `A cut at the boundary ran on ${account}. This tests the mechanism, not what was learned about a user.`,
    ...notes,
    lacks(/is not no effect/i) && NOT_NO_EFFECT,
  ];
  return distinct(all.filter((note) => note !== false).map(oneLine));
}
