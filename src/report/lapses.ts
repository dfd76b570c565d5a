import type { Audit, Ruling } from '../audit/index.ts';
import { oneLine, series, shorten } from './text.ts';

const LAPSES = { gone: 'evidence gone', ambiguous: 'ambiguous', unchecked: 'unchecked' };

/** Why a decision has no effect, in a word or two. */
export function lapseOf({ state }: Ruling): string | undefined {
  return state === 'applied' ? undefined : LAPSES[state];
}

/** One line for each decision that has no effect, by its place in the review file. */
export function lapsedDecisions({ userReview }: Audit): string[] {
  return (userReview?.decisions ?? []).flatMap((ruling, at) => {
    const { verdict, cell, evidence, store, reason, note = '' } = ruling;
    const lapse = lapseOf(ruling);
    if (!lapse) return [];
    const about = store ?? (verdict === 'add' ? `to ${cell}` : `${evidence} in ${cell}`);
    const named = `${verdict} ${about}, "${shorten(oneLine(reason), 60)}"`;
    return oneLine(`The review's decisions[${at}] (${named}) has no effect: ${lapse}. ${note}`);
  });
}

/** What cannot be known of the cells that lost a route and may have others. */
export function tellIncomplete({ userReview }: Audit): string | undefined {
  const cells = userReview?.incomplete;
  if (!cells) return undefined;
  return (
    `The audit may not hold every route of ${series(cells)}, so a status or the level may be too low after the ` +
    'review. Run halo read with it, and name each route by its present id.'
  );
}
