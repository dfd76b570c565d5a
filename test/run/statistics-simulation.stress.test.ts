import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { RunReport } from '../../src/run/report-schema.ts';
import { type Each, reportOf, seeded } from './statistics-runs.ts';

const RUNS = 1000;
const POWER_RUNS = 300;
const manual = readFileSync(new URL('../../docs/accuracy.md', import.meta.url), 'utf8');

interface World {
  judge: 'model' | 'exact';
  inputs: number;
  samples: number;
  tests: number;
  /** The share of inputs whose output the first cut spoils. */
  harms?: number;
}

function once<Value>(draw: () => Value): (key: string) => Value {
  const drawn = new Map<string, Value>();
  return (key) => drawn.get(key) ?? (drawn.set(key, draw()).get(key) as Value);
}

/**
 * An output is one of four grades. Each arm has a habit on each input, which a sample repeats seven times in ten, so
 * samples are correlated; so are tests, which share the original. One play in twenty fails.
 */
function simulate({ judge, inputs, samples, tests, harms = 0 }: World, random: () => number): RunReport {
  const draw = (): number => Math.floor(random() * 4);
  const [habit, isHarmed] = [once(draw), once(() => random() < harms)];
  const strays = once(() => (random() < 0.7 ? -1 : draw()));
  const grade: Each<number> = (arm, input, sample) => {
    if (arm === 'cut0' && isHarmed(`${input}`)) return -1;
    const stray = strays(`${arm} ${input} ${sample}`);
    return stray < 0 ? habit(`${arm} ${input}`) : stray;
  };
  return reportOf(
    { judge, inputs, samples, tests: Array.from({ length: tests }, (_, at) => [`cut${at}`]) },
    (arm, input, sample) => {
      const lead = grade('original', input, sample) - grade(arm, input, sample);
      if (lead === 0) return 'tie';
      if (judge === 'exact') return 'differs';
      return lead > 0 ? 'win' : 'loss';
    },
    () => random() < 0.05 && { failure: 'crashed' },
  );
}

function rate(world: World, runs: number, counts: (report: RunReport) => boolean): number {
  const random = seeded(1);
  return Array.from({ length: runs }, () => counts(simulate(world, random))).filter(Boolean).length / runs;
}

const JUDGES = ['model', 'exact'] as const;
const percent = (share: number, digits: number): string => `${(share * 100).toFixed(digits)}%`;

test.each([
  { inputs: 6, samples: 3, tests: 1 },
  { inputs: 12, samples: 1, tests: 4 },
  { inputs: 12, samples: 5, tests: 2 },
  { inputs: 25, samples: 3, tests: 3 },
  { inputs: 60, samples: 3, tests: 1 },
])('at most 5% of runs find an effect that is not there: $inputs inputs, $samples samples, $tests tests', (size) => {
  const reportsOne = ({ tests }: RunReport): boolean => tests.some(({ verdict }) => verdict === 'effect');
  const rates = JUDGES.map((judge) => rate({ ...size, judge }, RUNS, reportsOne));
  expect(Math.max(...rates)).toBeLessThanOrEqual(0.05);
  const row = [size.inputs, size.samples, size.tests, ...rates.map((share) => percent(share, 1))];
  expect(manual.split('\n')).toContain(`| ${row.join(' | ')} |`);
});

test.each([
  { inputs: 12, harms: 1, least: 0.95 },
  { inputs: 12, harms: 0.5, least: 0.1 },
  { inputs: 25, harms: 0.5, least: 0.4 },
  { inputs: 60, harms: 0.5, least: 0.9 },
])('a cut that spoils $harms of $inputs inputs is found', ({ inputs, harms, least }) => {
  const findsIt = ({ tests }: RunReport): boolean => tests[0]?.verdict === 'effect';
  const world = { inputs, harms, samples: 3, tests: 3 };
  const [directional = 0, exact = 0] = JUDGES.map((judge) => rate({ ...world, judge }, POWER_RUNS, findsIt));
  expect(directional).toBeGreaterThanOrEqual(least);
  const row = [inputs, ...[harms, directional, exact].map((share) => percent(share, 0))];
  expect(manual.split('\n')).toContain(`| ${row.join(' | ')} |`);
});
