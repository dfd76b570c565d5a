import { clip, redact } from '../../core/index.ts';
import type { RunReport } from '../report-schema.ts';
import { type ArmRecord, CONTROL, type Design, type JudgeRecord, ORIGINAL, RUN_VERSION } from '../types.ts';
import { comparer, isFinished } from './comparison.ts';
import { writeNotes } from './notes.ts';
import { samplePairs } from './pairs.ts';
import { decideTests } from './verdicts.ts';

const MOST_CAUSES = 10;
const LONGEST_CAUSE = 600;
const UNFINISHED = 'The run is not complete. Finish it whatever these verdicts say, or the 5% bound does not hold.';

function countCauses(causes: string[]): RunReport['failures'] {
  const counts = new Map<string, number>();
  for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  const sorted = [...counts].sort((a, b) => b[1] - a[1]);
  const rest = sorted.splice(MOST_CAUSES).reduce((sum, [, count]) => sum + count, 0);
  return [
    ...sorted.map(([cause, count]) => ({ cause: clip(redact(cause), LONGEST_CAUSE), count })),
    ...(rest > 0 ? [{ cause: 'Other causes, which are in arms.jsonl and judge.jsonl.', count: rest }] : []),
  ];
}

const tokensOf = (records: { tokens: number }[]): number => records.reduce((sum, { tokens }) => sum + tokens, 0);

/** The report does not depend on the order in which plays ended. Of two records of one play, the later stands. */
export function summarise(design: Design, arms: ArmRecord[], judged: JudgeRecord[], stopped?: string): RunReport {
  const compare = comparer(design, arms, judged);
  const [original, control] = [compare(ORIGINAL), compare(CONTROL)];
  const tested = decideTests(design, compare, control);
  const all = [original, control, ...tested.map(({ comparison }) => comparison)];
  const plays = all.flatMap((arm) => arm.plays);
  const finished = plays.filter(isFinished).length;
  const { compare: compared, inputs, tests: _, notes, ...about } = design;
  return {
    schemaVersion: RUN_VERSION,
    ...about,
    inputs: inputs.length,
    noiseFloor: control.tally,
    tests: tested.map(({ result, comparison }) => ({ ...result, pairs: samplePairs(comparison, compared) })),
    notes: [...notes, ...(stopped ? [UNFINISHED] : []), ...writeNotes(design, original, control, tested)],
    plays: { planned: all.length * inputs.length * design.samples, finished, failed: plays.length - finished },
    failures: countCauses([
      ...plays.flatMap(({ failure }) => failure ?? []),
      ...all.flatMap(({ errors }) => errors.map(({ reason }) => `Judge: ${reason ?? 'no readable answer.'}`)),
    ]),
    tokens: { system: tokensOf(arms), judge: tokensOf(judged) },
    ...(stopped && { stopped }),
  };
}
