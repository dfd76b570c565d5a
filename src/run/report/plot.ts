import type { Tally } from '../../audit/index.ts';
import { tellEffect, testName } from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import type { Test } from './wording.ts';

export type Effect = NonNullable<Tally['effect']>;

export const NOISE_FLOOR = 'noise floor';

const COLUMNS = 33;
const MAX_NAME = 22;

/** Where a value from -1 to 1 lies on the axis, from 0 to 1. */
export function position(value: number): number {
  return (Math.min(1, Math.max(-1, value)) + 1) / 2;
}

/** A cut that never fired has none: its dot at zero would read as no effect. */
export function plotted({ verdict, effect }: Test): Effect | undefined {
  return verdict === 'cut never fired' ? undefined : effect;
}

export function axisEnds({ judge }: RunReport): [string, string] {
  return judge.kind === 'exact' ? ['', 'outputs differ'] : ['cut better', 'original better'];
}

export function axisMeaning({ judge }: RunReport): string {
  const effect =
    judge.kind === 'exact'
      ? 'the share of inputs on which the output differed'
      : 'the share of inputs on which the original did better, less the share on which it did worse';
  const floor = 'The noise floor is the original against a second play of itself';
  return `An effect is ${effect}. ${floor}. A verdict comes from the corrected test, not from overlap.`;
}

function track(effect: Effect | undefined, floor: Effect | undefined, dot: string): string {
  const column = (value: number): number => Math.round(position(value) * (COLUMNS - 1));
  const marks = Array.from({ length: COLUMNS }, (_, at): string => {
    if (effect) {
      const [low, high] = [column(effect.low), column(effect.high)];
      if (at === column(effect.estimate)) return dot;
      if (at === low) return '[';
      if (at === high) return ']';
      if (at > low && at < high) return at === column(0) ? '+' : '-';
    }
    if (at === column(0)) return '|';
    return floor && at >= column(floor.low) && at <= column(floor.high) ? ':' : ' ';
  });
  return marks.join('');
}

/** In ASCII and within 80 columns, so that it lines up in any terminal and font. */
export function textPlot(report: RunReport): string {
  const floor = report.noiseFloor.effect;
  const rows = [
    ...report.tests.map((test) => ({
      name: testName(test),
      effect: plotted(test),
      dot: test.verdict === 'effect' ? '#' : 'o',
    })),
    { name: NOISE_FLOOR, effect: floor, dot: 'o' },
  ];
  const width = Math.max(...rows.map(({ name }) => (name.length > MAX_NAME ? 0 : name.length)));
  const line = (name: string, rest: string): string =>
    `${name.length > width ? `${name}\n${' '.repeat(width)}` : name.padEnd(width)} ${rest}`.trimEnd();
  const [left, right] = axisEnds(report);
  const half = (COLUMNS - 1) / 2;
  return [
    line('', left + right.padStart(COLUMNS - left.length)),
    line('', `${'-1'.padEnd(half)}0${'+1'.padStart(half)}`),
    ...rows.map(({ name, effect, dot }) =>
      line(name, `${track(effect, floor, dot)} ${effect ? tellEffect(effect) : 'not measured'}`),
    ),
    '',
    '# effect   o other estimate   [--] 95% interval   ::: noise floor',
  ].join('\n');
}
