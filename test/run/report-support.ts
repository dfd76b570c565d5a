import { summarise } from '../../src/run/statistics/index.ts';
import { armName, CONTROL, ORIGINAL } from '../../src/run/types.ts';

type Outcome = 'win' | 'loss' | 'tie' | 'idle' | 'crash';

/** The report of records in which every pair of a test has one outcome. `words` fills each field of free text. */
export function reportOf(cuts: object[], tests: [string[], Outcome][], { words = 'plain', ...design } = {}) {
  const inputs = Array.from({ length: 12 }, (_, at) => ({ id: `q${at}`, sessions: [[`Asked ${words}`]] }));
  const arms = [[[ORIGINAL], 'tie'], [[CONTROL], 'tie'], ...tests] as [string[], Outcome][];
  const rows = arms.flatMap(([cut, outcome]) =>
    inputs.map(({ id }) => ({
      place: { schemaVersion: 1, arm: armName(cut), input: id, sample: 0, tokens: 100 },
      cut,
      outcome,
    })),
  );
  const plays = rows.map(({ place, cut, outcome }) => ({
    ...place,
    outputs: [[`${outcome === 'win' || outcome === 'loss' ? 'Changed' : 'Usual'} ${words}`]],
    fired: outcome === 'idle' ? [] : cut,
    ...(outcome === 'crash' && { failure: `Crashed ${words}` }),
  }));
  const judged = rows
    .filter(({ place, outcome }) => place.arm !== ORIGINAL && outcome !== 'crash')
    .map(({ place, outcome }) => ({ ...place, result: outcome === 'idle' ? 'tie' : outcome, reason: `As ${words}` }));
  const planned = {
    case: `Case ${words}`,
    name: `first ${words}`,
    samples: 1,
    model: { kind: 'scripted', about: `Model ${words}` },
    judge: { kind: 'command', about: `Judge ${words}` },
    cuts: cuts.map((cut) => ({ kind: 'code', routes: [], about: `About ${words}`, ...cut })),
    notes: [`Noted ${words}`],
    compare: 'last',
    inputs,
    tests: tests.map(([cut]) => cut),
    ...design,
  };
  return summarise(planned, plays, judged);
}

/** One test of each verdict, and an effect in each direction. */
export function everyVerdict(options = {}) {
  const cuts = ['profile', 'summary', 'diary', 'tools', 'nudges'].map((name) => ({ name, cell: 'M->A' }));
  const tests: [string[], Outcome][] = [
    [['profile'], 'tie'],
    [['summary'], 'tie'],
    [['profile', 'summary'], 'win'],
    [['diary'], 'idle'],
    [['tools'], 'crash'],
    [['nudges'], 'loss'],
  ];
  return reportOf(cuts, tests, options);
}
