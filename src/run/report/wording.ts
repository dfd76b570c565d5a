import type { Tally } from '../../audit/index.ts';
import {
  capitalise,
  cutsOf,
  distinct,
  oneLine,
  plural,
  runSize,
  series,
  shortRevision,
  tellTest,
} from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';

export type Test = RunReport['tests'][number];
export type Pair = Test['pairs'][number];

const PAIR_RESULT = {
  win: 'the original is better',
  loss: 'the cut is better',
  tie: 'a tie',
  differs: 'the outputs differ',
};

export function headline({ tests }: RunReport): string {
  const count = (verdict: Test['verdict']): number => tests.filter((test) => test.verdict === verdict).length;
  const [effects, none] = [count('effect'), count('no detectable effect')];
  const open = tests.length - effects - none;
  if (effects + none === 0) return 'No test was conclusive.';
  const of = `of ${plural(tests.length, 'test')}`;
  const found = effects > 0 ? `An effect in ${effects} ${of}.` : `No detectable effect in ${none} ${of}.`;
  return open > 0 ? `${found} Inconclusive: ${open}.` : found;
}

/** The sets of cuts that matter only together, which a reader of the single verdicts would miss. */
export function onlyTogether({ tests }: RunReport): string[] {
  const isQuiet = (name: string): boolean =>
    tests.some(({ cut, verdict }) => cut.length === 1 && cut[0] === name && verdict === 'no detectable effect');
  return tests
    .filter(({ cut, verdict }) => verdict === 'effect' && cut.length > 1 && cut.every(isQuiet))
    .map(({ cut }) => oneLine(`Cutting ${series(cut)} together has an effect that none of them shows alone.`));
}

/** What must be read with the verdicts. */
export function warnings({ stopped, plays, noiseFloor, tests }: RunReport): string[] {
  const errors = [noiseFloor, ...tests].reduce((sum, { judgeErrors }) => sum + judgeErrors, 0);
  return [
    stopped && `The run stopped early: ${oneLine(stopped).replace(/\.$/, '')}.`,
    plays.failed > 0 && `${plays.failed} of ${plural(plays.planned, 'play')} failed, and none of those was counted.`,
    errors > 0 && `The judge gave no answer on ${plural(errors, 'pair')}, and none of those was counted.`,
  ].filter((line): line is string => Boolean(line));
}

export function subtitle(report: RunReport): string {
  const { name, model, judge } = report;
  const parts = [`run ${name}`, runSize(report), model.kind === 'scripted' && 'scripted model', `${judge.kind} judge`];
  return oneLine(parts.filter(Boolean).join(' · '));
}

export function cellsOf(report: RunReport, test: Test): string[] {
  return distinct(cutsOf(report, test).flatMap(({ cell }) => cell ?? []));
}

export function leftOut({ failed, judgeErrors }: Tally): string {
  const parts = [failed > 0 && plural(failed, 'failed pair'), judgeErrors > 0 && plural(judgeErrors, 'judge error')];
  return parts.some(Boolean) ? ` Left out: ${parts.filter(Boolean).join(', ')}.` : '';
}

/** What a verdict rests on. */
export function grounds(report: RunReport, test: Test): string {
  const { adjustedP: p, verdict } = test;
  const shown = p !== undefined && verdict !== 'cut never fired';
  const chance = shown ? ` (corrected p ${p < 0.001 ? '< 0.001' : `= ${p.toFixed(3)}`})` : '';
  const told = tellTest(report, test);
  return `${verdict === 'cut never fired' ? told : capitalise(told)}${chance}.${leftOut(test)}`;
}

export function pairTitle({ input, sample, result }: Pair): string {
  return oneLine(`Input ${input}, sample ${sample}: ${PAIR_RESULT[result]}`);
}

export function facts({ system, model, judge, identity, plays, tokens }: RunReport): [name: string, value: string][] {
  const [used, judging] = [tokens.system, tokens.judge].map((count) => count.toLocaleString('en-US'));
  const about = (part: { kind: string; about: string }): string =>
    part.about.toLowerCase().includes(part.kind) ? part.about : [part.kind, part.about].filter(Boolean).join(': ');
  const all = {
    System: system ? `${system.location} at ${shortRevision(system.revision)}` : 'a closed product',
    Model: about(model),
    Judge: about(judge),
    ...(identity && { Identity: identity }),
    Plays: `${plays.planned} planned, ${plays.finished} finished, ${plays.failed} failed`,
    Tokens: `${used} for the system, ${judging} for the judge`,
  };
  return Object.entries(all).map(([name, value]) => [name, oneLine(value)]);
}
