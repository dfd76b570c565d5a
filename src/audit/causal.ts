import type { CellId } from '../core/index.ts';
import { routesOf } from './cells.ts';
import type { Causal, RunCheck } from './schema/causal.ts';
import type { RunFindings, TestResult } from './schema/run.ts';
import type { Audit, Cell } from './schema.ts';

export interface PlacedTest extends TestResult {
  /** Those that its cuts name, and those of the routes that they name. */
  cells: CellId[];
  routes: string[];
  /** Whether every cut is known to be of one and the same cell. */
  alone: boolean;
}

/** One effect decides a cell. Without one, a test that could not tell leaves it open, whatever the others found. */
const PRECEDENCE = ['effect', 'too few inputs', 'cut never fired', 'no detectable effect'] as const;

export function placeTests(cells: Cell[], run: RunFindings): PlacedTest[] {
  const isOf = (cut: RunFindings['cuts'][number], cell: Cell): boolean =>
    cut.cell === cell.id || routesOf(cell).some(({ id }) => cut.routes.includes(id));
  return run.tests.map((test) => {
    const cuts = run.cuts.filter(({ name }) => test.cut.includes(name));
    const touched = cells.filter((cell) => cuts.some((cut) => isOf(cut, cell)));
    return {
      ...test,
      cells: touched.map(({ id }) => id),
      routes: cuts.flatMap(({ routes }) => routes),
      alone: touched.length === 1 && touched.every((cell) => cuts.every((cut) => isOf(cut, cell))),
    };
  });
}

function judge(tests: PlacedTest[]): Causal {
  const own = PRECEDENCE.find((verdict) => tests.some((test) => test.alone && test.verdict === verdict));
  return own ?? (tests.some(({ verdict }) => verdict === 'effect') ? 'joint effect' : 'not tested');
}

function compareRevision({ sources }: Audit, { system }: RunFindings): RunCheck['revision'] {
  if (!system) return 'unknown';
  return sources.some(({ revision }) => revision === system.revision) ? 'same' : 'other';
}

/** The audit as it was before it met a run, and that run. */
export function splitRun({ run, runCheck: _, ...audit }: Audit): [Audit, RunFindings | undefined] {
  return [{ ...audit, cells: audit.cells.map(({ causal: _, ...cell }) => cell) }, run];
}

/** Puts what a run shows beside the statuses of an audit that has none. No status, label or level changes. */
export function withRun(audit: Audit, run: RunFindings | undefined): Audit {
  if (!run) return audit;
  const tests = placeTests(audit.cells, run);
  const cells = audit.cells.map((cell) => ({
    ...cell,
    causal: judge(tests.filter((test) => test.cells.includes(cell.id))),
  }));
  const where = (test: (cell: Cell) => boolean): CellId[] => cells.filter(test).map(({ id }) => id);
  const known = new Set(cells.flatMap(routesOf).map(({ id }) => id));
  const isIdle = ({ id }: { id: string }): boolean => {
    const own = tests.filter(({ routes }) => routes.includes(id));
    return own.length > 0 && own.every(({ verdict }) => verdict === 'no detectable effect');
  };
  const runCheck: RunCheck = {
    revision: compareRevision(audit, run),
    wiredNoEffect: where(({ status, causal }) => status === 'wired' && causal === 'no detectable effect'),
    routesNoEffect: cells.flatMap((cell) =>
      routesOf(cell)
        .filter(isIdle)
        .map(({ id }) => ({ id, cell: cell.id })),
    ),
    causalNotWired: where(({ status, causal }) => status !== 'wired' && causal === 'effect'),
    joint: tests
      .filter((test) => test.verdict === 'effect' && !test.alone && test.cells.length > 0)
      .map((test) => ({ cut: test.cut, cells: test.cells })),
    unknownRoutes: [...new Set(run.cuts.flatMap(({ routes }) => routes))].filter((id) => !known.has(id)),
  };
  return { ...audit, cells, run, runCheck };
}
