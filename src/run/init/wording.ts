import { type CellId, ranked } from '../../core/index.ts';
import { plural } from '../../report/index.ts';
import { type CellCuts, MOST_NAMED, type ProposedCut } from './propose.ts';

const MOST_PLACES = 3;

/** Names from the audited code stay on their line, so that they cannot leave a comment. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\uFFFE\uFFFF]+/gu, ' ');

export const lostOf = (lost: CellId[]): string => (lost.length > 0 ? ` Also off: ${lost.join(', ')}.` : '');

export function aboutOf({ places }: ProposedCut): string {
  if (places.length === 0) return "Removes all messages before the user's last, whichever store they come from.";
  const shown = places
    .slice(0, MOST_PLACES)
    .map(({ what, code, path, line }) => `${what ? `${what} ` : ''}\`${code}\` at ${path}:${line}`);
  const more = places.length > MOST_PLACES ? [`${places.length - MOST_PLACES} more`] : [];
  return `Empties ${[...shown, ...more].join(', and ')}.`;
}

function outcomeOf({ cell, store, cuts, off, lost, uncut, unchecked }: CellCuts): string {
  const subject = store === undefined ? cell : `${cell} of ${store}`;
  const routes = plural(uncut.length, 'route');
  if (cuts.length === 0) return `${subject}: no cut for ${routes}.`;
  const made = plural(cuts.length, 'cut');
  if (unchecked)
    return `${subject}: ${made}, unchecked, since ${unchecked}.${uncut.length > 0 ? ` No cut for ${routes}.` : ''}`;
  return `${subject}: with ${made}, ${off ? 'the cell is off' : `the cell is still wired, by ${routes}`}.${lostOf(lost)}`;
}

/** Each cell's outcome, which counts its routes with no cut, and the first few of those among all cells. */
export function outcomesOf(cells: CellCuts[]): string[][] {
  const all = ranked(cells, ({ cell }) => Number(cell !== 'M->A')).flatMap(({ uncut }) => uncut.slice(0, MOST_NAMED));
  // One route for each reason says more than three for one.
  const named = all
    .filter(({ reason }, at) => all.findIndex((one) => one.reason === reason) === at)
    .slice(0, MOST_NAMED);
  return cells.map((one) => [
    outcomeOf(one),
    ...one.uncut
      .filter((route) => named.includes(route))
      .map(({ route, landing, reason }) => `No cut for ${route || 'a route'}, which lands at ${landing}: ${reason}.`),
  ]);
}

export function summaryOf(folder: string, adapter: string, cells: CellCuts[], unwired: CellId[]): string[] {
  const lines = outcomesOf(cells).flatMap(([outcome = '', ...uncut], at) => [
    outcome,
    ...(cells[at]?.cuts ?? []).map((cut) => `  ${cut.name}: ${aboutOf(cut)}`),
    ...uncut.map((line) => `  ${line}`),
  ]);
  const cuts = cells.some((one) => one.cuts.length > 0) ? 'Read the cuts' : 'Write a cut';
  return [
    ...lines,
    ...unwired.map((cell) => `${cell}: not wired.`),
    `Wrote ${folder}. ${cuts}, and fill in each TODO in run.yaml, inputs.yaml and ${adapter}. Then: halo run ${folder}`,
  ];
}
