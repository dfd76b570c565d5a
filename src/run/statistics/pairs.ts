import { clip, openRedactor } from '../../core/index.ts';
import { outputOf, situationOf, textOf } from '../judge/texts.ts';
import type { RunReport } from '../report-schema.ts';
import type { Design } from '../types.ts';
import type { Comparison, Judged } from './comparison.ts';

const MOST_PAIRS = 3;
const LONGEST_TEXT = 1200;
/** How much is kept before the first difference, where the start of the outputs has to go. */
const LEAD_IN = 200;

type Shown = RunReport['tests'][number]['pairs'][number];

/** Takes each result in turn, the commonest first, so that a pair against the verdict is shown if there is one. */
function choose(pairs: Judged[]): Judged[] {
  const kinds = (['win', 'differs', 'loss', 'tie'] as const)
    .map((kind) => pairs.filter(({ result }) => result === kind))
    .filter((kind) => kind.length > 0)
    .sort((a, b) => b.length - a.length);
  const chosen: Judged[] = [];
  const isNew = ({ input }: Judged): boolean => chosen.every((pair) => pair.input !== input);
  for (let turn = 0; turn < MOST_PAIRS * kinds.length && chosen.length < MOST_PAIRS; turn++) {
    const kind = kinds[turn % kinds.length] ?? [];
    const pair = kind.find(isNew) ?? (turn < kinds.length ? kind[0] : undefined);
    if (pair) chosen.push(pair);
  }
  return chosen;
}

function startOfWindow(one: string, other: string): number {
  if (one === other || Math.max(one.length, other.length) <= LONGEST_TEXT) return 0;
  let same = 0;
  while (one[same] === other[same]) same++;
  return same < LONGEST_TEXT - LEAD_IN ? 0 : same - LEAD_IN;
}

function show({ input, original, other, result, reason }: Judged, compare: Design['compare']): Shown {
  const texts = [situationOf(input), textOf(outputOf(original, compare)), textOf(outputOf(other, compare))];
  const [situation = '', before = '', after = ''] = texts.map(
    openRedactor({ texts: texts.map((text) => ({ text })) }).redact,
  );
  const start = startOfWindow(before, after);
  // The last turn is the one that the outputs answer.
  const half = LONGEST_TEXT / 2;
  const ends = (): string => clip(situation, half) + clip(situation, half, situation.length - half).slice(1);
  return {
    input: input.id,
    sample: other.sample,
    situation: situation.length > LONGEST_TEXT ? ends() : situation,
    original: clip(before, LONGEST_TEXT, start),
    cut: clip(after, LONGEST_TEXT, start),
    result,
    ...(reason && { reason }),
  };
}

export function samplePairs({ byInput }: Comparison, compare: Design['compare']): Shown[] {
  return choose(byInput.flat()).map((pair) => show(pair, compare));
}
