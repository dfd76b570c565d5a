import type { Audit, PlacedTest } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { causal, designLimits, testsOf } from '../causal.ts';
import { code } from '../document/markdown.ts';
import { testName } from '../run-wording.ts';
import { series } from '../text.ts';
import { refs } from './cite.ts';
import type { Leg } from './select-routes.ts';
import type { Selection } from './selection.ts';

const cuts = (test: PlacedTest, { aliases }: Leg): boolean => aliases.some((id) => test.routes.includes(id));

function tellCells(audit: Audit, ids: CellId[]): string {
  const cells = audit.cells.filter(({ id }) => ids.includes(id));
  return series(cells.map((cell) => `${code(cell.id)} ${causal.verdict(audit, cell)?.words ?? 'not tested'}`));
}

/** A claim's "causal support and design limits". */
export function claimSupport({ audit, routes }: Selection, ids: CellId[]): string {
  if (!audit.run || ids.length === 0) return 'uninspected';
  const tests = testsOf(audit).filter(({ cells }) => cells.some((id) => ids.includes(id)));
  if (tests.length === 0) return `uninspected: ${tellCells(audit, ids)}`;
  const told = tests.map((test) => {
    const cut = routes.filter((route) => cuts(test, route));
    return `${code(testName(test))}${cut.length > 0 ? ` (${refs('RTE', cut)})` : ''}: ${test.verdict}`;
  });
  return `${tellCells(audit, ids)}. By cut: ${told.join('; ')}. Limits: ${designLimits(audit)}`;
}

/** A clause on what cutting a route did. A verdict on its cell says nothing of a route that no cut names. */
export function routeSupport(audit: Audit, route: Leg): string {
  if (!audit.run) return '';
  const tests = testsOf(audit).filter((test) => cuts(test, route));
  if (tests.length === 0) return `; causal support: no cut names this route (${tellCells(audit, route.cells)})`;
  const told = tests.map((test) => `${test.verdict} for ${code(testName(test))}`);
  return `; causal support: ${series(told)} (${designLimits(audit)})`;
}

/** The bounded conclusion's sentences on the run. */
export function runConclusion({ audit, routes }: Selection): string[] {
  const { runCheck, cells } = audit;
  if (!runCheck) return [];
  const ids = (some: CellId[]): string => series(some.map(code));
  const shown = cells.filter((cell) => cell.causal === 'effect').map(({ id }) => id);
  const untested = cells.filter((cell) => cell.status !== 'uninspected' && cell.causal === 'not tested');
  const { wiredNoEffect, routesNoEffect, causalNotWired, joint } = runCheck;
  const idle = routes.filter(({ aliases }) => routesNoEffect.some(({ id }) => aliases.includes(id)));
  return [
    `A controlled comparison shows an effect of ${ids(shown) || 'no single cell'} (${designLimits(audit)}).`,
    ...joint.map((set) => `Cutting ${series(set.cut.map(code))} has an effect that is joint for ${ids(set.cells)}.`),
    wiredNoEffect.length > 0 && `Cutting ${ids(wiredNoEffect)} had no detectable effect, which is not no effect.`,
    idle.length > 0 && `No test that cut ${refs('RTE', idle)} had a detectable effect.`,
    causalNotWired.length > 0 && `No route was traced for ${ids(causalNotWired)}, yet a cut had an effect.`,
    untested.length > 0 && `There is no comparison for ${ids(untested.map(({ id }) => id))} alone.`,
  ].filter((line) => line !== false);
}
