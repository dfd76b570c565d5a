import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runReportSchema } from '../../src/run/report-schema.ts';
import { summarise } from '../../src/run/statistics/index.ts';
import { ORDERS_DISAGREE } from '../../src/run/types.ts';
import { recordsOf, reportOf } from './statistics-runs.ts';

const RESULTS = { w: 'win', l: 'loss', t: 'tie', d: 'differs', e: 'error' } as const;

/** For each arm a word an input, and in it a letter a sample. What is not written is a tie. */
function spelled(arms: Record<string, string>, judge: 'model' | 'exact' = 'model') {
  const words = (arm: string): string[] => arms[arm]?.trim().split(' ') ?? [];
  const tests = Object.keys(arms).flatMap((arm) => (arm === 'control' ? [] : [[arm]]));
  return reportOf(
    { inputs: words('a').length, samples: words('a')[0]?.length, tests, judge },
    (arm, input, sample) => RESULTS[(words(arm)[input]?.[sample] ?? 't') as keyof typeof RESULTS],
  );
}

const row = (wins: number, losses = 0, ties = 0): string => 'w '.repeat(wins) + 'l '.repeat(losses) + 't '.repeat(ties);
const cutWins = (arm: string) => (arm === 'control' ? 'tie' : 'win');

describe('the test', () => {
  test.each([
    [5, 0, 0, 2 / 32, 'too few inputs'],
    [6, 0, 0, 2 / 64, 'effect'],
    [0, 6, 20, 2 / 64, 'effect'],
    [9, 1, 0, 22 / 1024, 'effect'],
    [8, 2, 0, 112 / 1024, 'no detectable effect'],
    [3, 3, 0, 1, 'no detectable effect'],
    [0, 0, 6, 1, 'no detectable effect'],
  ])('%i wins, %i losses and %i ties give p = %f', (wins, losses, ties, p, verdict) => {
    expect(spelled({ a: row(wins, losses, ties) }).tests).toMatchObject([{ wins, losses, ties, p, verdict }]);
  });

  test('stays near the normal approximation where 2 to the number of inputs is no double', () => {
    expect(spelled({ a: row(1045, 955) }).tests[0]?.p).toBeCloseTo(0.0466, 3);
  });

  test('counts each input once, by the balance of its samples', () => {
    expect(spelled({ a: 'wwl wtt wlt llw eee wee' }).tests).toMatchObject([
      { inputs: 5, wins: 3, losses: 1, ties: 1, judgeErrors: 5, verdict: 'too few inputs' },
    ]);
  });

  test("steps down as Holm's correction does", () => {
    expect(spelled({ a: row(6, 0, 4), b: row(10), c: row(7, 0, 3) }).tests).toMatchObject([
      { adjustedP: 2 / 64, verdict: 'effect' },
      { adjustedP: 6 / 1024, verdict: 'effect' },
      { adjustedP: 4 / 128, verdict: 'effect' },
    ]);
    const corrected = spelled({ a: row(6, 0, 4), b: row(0, 0, 10) });
    expect(corrected.tests[0]).toMatchObject({ p: 2 / 64, adjustedP: 4 / 64, verdict: 'no detectable effect' });
    expect(corrected.notes).toEqual([expect.stringMatching(/^a: the interval leaves out 0/)]);
  });

  test('needs the inputs that the manual and the note name', () => {
    const manual = readFileSync(new URL('../../docs/run.md', import.meta.url), 'utf8');
    const rows = [...manual.matchAll(/^\| (?:\d+ to )?(\d+) tests? \| (\d+) \| (\d+) \|$/gm)];
    expect(rows).toHaveLength(6);
    for (const [, count, directional, exact] of rows) {
      const tests = Array.from({ length: Number(count) }, (_, at) => [`c${at}`]);
      for (const judge of ['model', 'exact'] as const) {
        const needed = Number(judge === 'exact' ? exact : directional);
        expect(reportOf({ inputs: needed, tests, judge }, cutWins).tests[0]?.verdict).toBe('effect');
        const short = reportOf({ inputs: needed - 1, tests, judge }, cutWins);
        expect(short.tests[0]?.verdict).toBe('too few inputs');
        expect(short.notes[0]).toContain(`at least ${needed} judged inputs`);
      }
    }
  });
});

describe('the interval', () => {
  const z2 = 1.959964 ** 2;
  test.each([
    [0, 0, 10, -z2 / (10 + z2), z2 / (10 + z2)],
    [6, 0, 0, (6 - z2) / (6 + z2), 1],
    [0, 1, 0, -1, (z2 - 1) / (1 + z2)],
    // With no ties it is Wilson's interval for 8 of 10, stretched to run from -1 to 1.
    [8, 2, 0, 2 * 0.4902 - 1, 2 * 0.9433 - 1],
    [1, 7, 13, -0.517, -0.026],
  ])('of %i wins, %i losses and %i ties', (wins, losses, ties, low, high) => {
    const effect = spelled({ a: row(wins, losses, ties) }).tests[0]?.effect;
    expect(effect).toMatchObject({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
  });

  test('holds the estimate, and leaves out 0 whenever the verdict is an effect', () => {
    const count = fc.nat(25);
    const holds = fc.property(count, count, count, (wins, losses, ties) => {
      const report = runReportSchema.parse(spelled({ a: row(wins, losses, ties + 1) }));
      const { low = NaN, estimate = NaN, high = NaN } = report.tests[0]?.effect ?? {};
      expect([-1 <= low, low < estimate, estimate < high, high <= 1]).toEqual([true, true, true, true]);
      if (report.tests[0]?.verdict === 'effect') expect(low * high).toBeGreaterThan(0);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });
});

describe('the noise floor', () => {
  test('an exact difference counts only beyond the control', () => {
    const noisy = spelled({ a: 'dd '.repeat(8), control: 'dd '.repeat(8) }, 'exact');
    expect(noisy.tests).toMatchObject([{ wins: 8, p: 1, verdict: 'too few inputs' }]);
    expect(noisy.noiseFloor.effect).toEqual(noisy.tests[0]?.effect);
    expect(noisy.notes[0]).toContain('the control must leave room');
    expect(noisy.notes[1]).toContain('On 8 it always differed');
    expect(spelled({ a: 'dd '.repeat(8), control: 'dt '.repeat(8) }, 'exact').tests).toMatchObject([
      { p: 1 / 256, verdict: 'effect', againstControl: { wins: 8, losses: 0, ties: 0 } },
    ]);
  });

  test('a cut that replays the original is no effect, and no negative one', () => {
    expect(spelled({ a: 'tt '.repeat(8), control: 'dt '.repeat(8) }, 'exact').tests).toMatchObject([
      { ties: 8, effect: { estimate: 0 }, verdict: 'no detectable effect' },
    ]);
  });

  test('the exact judge compares the same samples, and needs a control', () => {
    expect(spelled({ a: 'de '.repeat(8), control: 'dt '.repeat(8) }, 'exact').tests[0]?.p).toBe(1);
    const alone = spelled({ a: 'd '.repeat(8), control: 'e '.repeat(8) }, 'exact');
    expect(alone.tests[0]?.verdict).toBe('too few inputs');
    expect(alone.notes.join()).toContain('the noise floor is unknown');
  });

  test('drift is no effect, and what exceeds it is', () => {
    const report = spelled({ a: 'wt '.repeat(9), b: 'ww '.repeat(9), c: 'tt '.repeat(9), control: 'wt '.repeat(9) });
    const verdicts = report.tests.map(({ verdict }) => verdict);
    expect(verdicts).toEqual(['no detectable effect', 'effect', 'no detectable effect']);
    expect(report.notes[0]).toContain('won 9 and lost 0 of 9 inputs against its own control');
  });
});

describe('plays', () => {
  test('a cut that never fired is that, and stays in the correction', () => {
    const report = reportOf({ inputs: 6, tests: [['a'], ['b', 'a']] }, cutWins, () => ({ fired: ['a'] }));
    expect(report.tests).toMatchObject([
      { verdict: 'too few inputs', adjustedP: 4 / 64 },
      { verdict: 'cut never fired', neverFired: ['b'] },
    ]);
    expect(report.tests[1]).not.toHaveProperty('p');
  });

  test('firing in a failed play does not count, and firing on some inputs is noted', () => {
    const onlyFailed = reportOf({ inputs: 8 }, cutWins, (_, input) => (input ? { fired: [] } : { failure: 'hung' }));
    expect(onlyFailed.tests[0]?.verdict).toBe('cut never fired');
    expect(reportOf({ inputs: 8 }, cutWins, (_, input) => input > 5 && { fired: [] })).toMatchObject({
      tests: [{ verdict: 'effect', wins: 8 }],
      notes: ['a: the cut a fired on only 6 of 8 inputs.'],
    });
  });

  test.each(['win', 'tie'] as const)('a cut that fired on too few inputs has no verdict from a %s on all', (result) => {
    const report = reportOf(
      { inputs: 20 },
      (arm) => (arm === 'a' ? result : 'tie'),
      (_, input) => input > 4 && { fired: [] },
    );
    expect(report.tests[0]?.verdict).toBe('too few inputs');
    expect(report.notes[0]).toContain('Each cut must fire on that many');
  });

  test.each(['model', 'exact'] as const)(
    'ties are no verdict while the missing pairs could hold an effect: %s',
    (judge) => {
      const crashing = (count: number) =>
        reportOf(
          { inputs: 20, judge },
          () => 'tie',
          (arm, input) => arm === 'a' && input < count && { failure: 'hung' },
        );
      for (const report of [crashing(6), spelled({ a: 'e '.repeat(6) + row(0, 0, 14) }, judge)]) {
        expect(report.tests).toMatchObject([{ verdict: 'too few inputs', ties: 14 }]);
        expect(report.notes.join()).toContain('a: the pairs that were not judged could hold an effect');
      }
      expect(crashing(4).tests[0]?.verdict).toBe('no detectable effect');
    },
  );

  test('no loss of pairs turns an effect into no detectable effect', () => {
    const pair = fc.tuple(fc.constantFrom('w', 'w', 'w', 't', 'l'), fc.boolean());
    const inputs = fc.array(fc.tuple(pair, pair), { minLength: 10, maxLength: 30, size: 'max' });
    const holds = fc.property(inputs, (rows) => {
      const verdict = (loses: boolean) => {
        const words = rows.map((pairs) => pairs.map(([letter, isLost]) => (loses && isLost ? 'e' : letter)).join(''));
        return spelled({ a: words.join(' ') }).tests[0]?.verdict;
      };
      fc.pre(verdict(false) === 'effect');
      expect(verdict(true)).not.toBe('no detectable effect');
    });
    fc.assert(holds, { seed: 1, numRuns: 100 });
  });

  test('one stock answer to every input is noted', () => {
    const report = reportOf(
      { inputs: 8 },
      () => 'tie',
      () => ({ outputs: [['Sorry, try later.']] }),
    );
    expect(report.notes).toEqual([expect.stringContaining('Every play gave the same output')]);
  });

  test('a judge that goes by the order is noted', () => {
    const [design, arms, judged] = recordsOf({ inputs: 8 }, () => 'tie');
    const swayed = judged.map((pair) => ({ ...pair, reason: ORDERS_DISAGREE }));
    expect(summarise(design, arms, swayed).notes).toEqual([expect.stringContaining('with the order on 8 pairs')]);
  });

  test('failed plays never count, even if they were judged', () => {
    const report = reportOf({ inputs: 8 }, cutWins, (arm) => arm === 'a' && { failure: 'hung', fired: [] });
    expect(report).toMatchObject({
      tests: [{ verdict: 'too few inputs', inputs: 0, wins: 0, ties: 0, failed: 8, neverFired: [], pairs: [] }],
      plays: { planned: 24, finished: 16, failed: 8 },
      failures: [{ cause: 'hung', count: 8 }],
    });
    expect(report.tests[0]).not.toHaveProperty('effect');
    expect(report.notes[1]).toContain("a: 8 of 8 plays failed, against 0 of the original's 8");
  });

  test('the order of records does not matter, but a retry replaces a failure', () => {
    const [design, arms, judged] = recordsOf({ inputs: 8, samples: 2 }, cutWins);
    const failures = arms.map((play) => ({ ...play, failure: 'hung', tokens: 0 }));
    const resumed = summarise(design, [...failures, ...[...arms].reverse()], [...judged].reverse());
    expect(resumed).toEqual(summarise(design, arms, judged));
  });

  test('plays that a stopped run did not reach are not failures', () => {
    const [design] = recordsOf({ inputs: 8 }, cutWins);
    const report = runReportSchema.parse(summarise(design, [], [], 'the budget'));
    expect(report).toMatchObject({ stopped: 'the budget', tests: [{ verdict: 'too few inputs', failed: 0 }] });
    expect(report.notes[0]).toContain('not complete');
  });
});

describe('sample pairs', () => {
  test('show each result, the commonest first, from different inputs', () => {
    const shown = (a: string) => spelled({ a }).tests[0]?.pairs.map(({ input, result }) => `${input} ${result}`);
    expect(shown('tw ww ww ww wl tw')).toEqual(['0 win', '5 tie', '4 loss']);
    expect(shown('ww ww ww ww')).toEqual(['0 win', '1 win', '2 win']);
  });

  test('are bounded, show where long outputs differ, and hold no secret', () => {
    const key = `sk-ant-${'a1B2'.repeat(10)}`;
    const long = (arm: string) => ({ outputs: [[`${'same '.repeat(9000)}${arm}! ${key} ${'more '.repeat(9000)}`]] });
    const [pair] = reportOf({ inputs: 1 }, cutWins, long).tests[0]?.pairs ?? [];
    expect(pair?.original).toContain('same original! [redacted]');
    expect(pair?.cut).toContain('same a! [redacted]');
    expect(JSON.stringify(pair).length).toBeLessThan(2600);
  });
});
