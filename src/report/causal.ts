import { type Audit, type Causal, type Cell, type PlacedTest, placeTests } from '../audit/index.ts';
import type { CellId } from '../core/index.ts';
import { runNotes, runSize, shortRevision, tellEffect, tellTest, testName } from './run-wording.ts';
import { distinct, oneLine, plural, series } from './text.ts';

export function testsOf({ cells, run }: Audit): PlacedTest[] {
  return run ? placeTests(cells, run) : [];
}

/** The warning for a run that was not of what was audited. */
export function otherRevision({ run, runCheck, sources }: Audit): string | undefined {
  if (runCheck?.revision !== 'other' || !run?.system) return undefined;
  const [ran, read] = [[run.system], sources].map((some) => series(some.map((one) => shortRevision(one.revision))));
  return `The run is of another revision: ${ran}, and the audit is of ${read}. Its verdicts may not hold here.`;
}

/** The warning for a cut whose route has another id by now, or was mistyped. */
export function unknownRoutes({ runCheck }: Audit): string | undefined {
  const unknown = runCheck?.unknownRoutes.map(oneLine) ?? [];
  return unknown.length > 0 ? `The cuts name routes that this audit lacks: ${series(unknown, 5)}.` : undefined;
}

/** What bounds every verdict of the run, in our own words alone. */
export function designLimits({ run, runCheck }: Audit): string {
  if (!run) return '';
  const limits = [
    runSize(run),
    run.model.kind === 'scripted' && 'scripted model',
    `${run.judge.kind} judge`,
    run.cuts.some(({ kind }) => kind === 'boundary') && 'on a test identity',
    runCheck?.revision === 'other' && 'run of another revision',
  ];
  return limits.filter(Boolean).join('; ');
}

function grounds(audit: Audit, cell: Cell): string[] {
  const { run } = audit;
  const tests = testsOf(audit).filter(({ cells }) => cells.includes(cell.id));
  if (!run || tests.length === 0) return ['No test of the run cut this cell.'];
  return tests.map((test) => {
    const size = test.effect && test.verdict !== 'cut never fired' ? `, ${tellEffect(test.effect)}` : '';
    const joint = test.alone ? '' : ` (not of ${cell.id} alone)`;
    return `${testName(test)}${joint}: ${test.verdict}${size}; ${tellTest(run, test)}`;
  });
}

export const causal = {
  id: 'run',
  heading: 'Causal',
  verdict(audit: Audit, { causal: found }: Cell) {
    if (found === undefined) return undefined;
    const stale = found !== 'not tested' && audit.runCheck?.revision === 'other';
    return {
      words: found === 'effect' ? 'causal' : found,
      holds: found === 'effect',
      ...(stale && { caveat: 'other revision' }),
    };
  },
  grounds,
  isGrounded: (audit: Audit, { id }: Cell): boolean => testsOf(audit).some(({ cells }) => cells.includes(id)),
  account(audit: Audit) {
    const { run, runCheck, cells } = audit;
    if (!run || !runCheck) return undefined;
    const where = (...found: Causal[]): CellId[] =>
      cells.filter((cell) => found.some((one) => one === cell.causal)).map(({ id }) => id);
    const unplaced = distinct(testsOf(audit).flatMap((test) => (test.cells.length === 0 ? testName(test) : [])));
    return {
      title: 'Run',
      about: `“${oneLine(`${run.case}/${run.name}`)}”, ${plural(run.tests.length, 'test')} on ${designLimits(audit)}`,
      warning: otherRevision(audit),
      lists: [
        { title: 'causal', cells: where('effect') },
        { title: 'wired, but no detectable effect', cells: runCheck.wiredNoEffect },
        ...runCheck.routesNoEffect
          .filter(({ cell }) => !runCheck.wiredNoEffect.includes(cell))
          .map(({ id, cell }) => ({
            title: `wired, but no detectable effect of the route ${oneLine(id)}`,
            cells: [cell],
          })),
        { title: 'causal, but not wired', cells: runCheck.causalNotWired },
        ...runCheck.joint.map((set) => ({ title: oneLine(`joint effect of ${series(set.cut)}`), cells: set.cells })),
        { title: 'inconclusive', cells: where('too few inputs', 'cut never fired') },
      ].filter((list) => list.cells.length > 0),
      notes: [
        runCheck.revision === 'unknown' && 'The run names no revision, so it may be of another than the audited one.',
        unplaced.length > 0 && `No cell is named for the cuts of ${series(unplaced, 5)}, so they count for none.`,
        unknownRoutes(audit),
        ...runNotes(run),
      ].filter((note) => typeof note === 'string'),
    };
  },
};
