import type { CellId } from '../../core/index.ts';
import { plural } from '../../report/index.ts';
import type { CellCuts, ProposedCut } from './propose.ts';

const MOST_SHOWN = 5;

/** Names from the audited code stay on their line, so that they cannot leave a comment. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\uFFFE\uFFFF]+/gu, ' ');

export const lostOf = (lost: CellId[]): string => (lost.length > 0 ? ` Also off: ${lost.join(', ')}.` : '');

export function aboutOf({ places }: ProposedCut): string {
  return `Empties ${places.map(({ code, path, line }) => `\`${code}\` at ${path}:${line}`).join(', and ')}.`;
}

export function outcomeOf({ cell, cuts, off, lost, uncut }: CellCuts): string {
  if (cuts.length === 0) return `${cell}: no cut.`;
  const state = off ? 'the cell is off' : `the cell is still wired, by ${plural(uncut.length, 'route')}`;
  return `${cell}: with ${plural(cuts.length, 'cut')}, ${state}.${lostOf(lost)}`;
}

export function uncutOf({ route, landing, reason }: CellCuts['uncut'][number]): string {
  return `No cut for ${route || 'a route'}, which lands at ${landing}: ${reason}.`;
}

export function summaryOf(folder: string, adapter: string, cells: CellCuts[], unwired: CellId[]): string[] {
  const lines = cells.flatMap((one) => [
    outcomeOf(one),
    ...one.cuts.map((cut) => `  ${cut.name}: ${aboutOf(cut)}`),
    ...one.uncut.slice(0, MOST_SHOWN).map((route) => `  ${uncutOf(route)}`),
    ...(one.uncut.length > MOST_SHOWN ? [`  run.yaml lists ${one.uncut.length - MOST_SHOWN} more with no cut.`] : []),
  ]);
  const cuts = cells.some((one) => one.cuts.length > 0) ? 'Read the patches' : 'Write a cut';
  return [
    ...lines,
    ...unwired.map((cell) => `${cell}: not wired.`),
    `Wrote ${folder}. ${cuts}, and fill in each TODO in run.yaml, inputs.yaml and ${adapter}. Then: halo run ${folder}`,
  ];
}
