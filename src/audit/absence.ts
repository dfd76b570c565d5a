import { CELLS, type CellId } from '../core/index.ts';
import type { Audit, Doubt, Statement } from './schema.ts';

/** What the analysis recorded of its own limits. */
export type Limits = Pick<Audit, 'coverage' | 'doubts'>;

/**
 * That the code has no `route` for a cell, no `reader` for a store or, with neither, no call of some kind. With
 * `claims`, that the prose promises the route; with an empty list, that it does not mention it either.
 */
interface Absence {
  route?: CellId;
  reader?: string;
  claims?: Statement[];
}

/**
 * Decides whether halo may say that something is absent: it may where this gives nothing. Every accusation, and the
 * reason `not-found`, asks here.
 */
export function doubtAbout({ route, reader, claims }: Absence, { coverage, doubts = [] }: Limits): Doubt | undefined {
  const recorded = doubts.find(({ cells, store }) =>
    route ? cells.includes(route) : cells.length === CELLS.length || (reader !== undefined && store === reader),
  );
  if (recorded) {
    const { cells, store, ...doubt } = recorded;
    return doubt;
  }
  const untraced = (why: string): Doubt => ({ ground: 'not-traced', why });
  if (coverage.code.partial) return untraced('Code that could hold a route was not traced.');
  if (claims?.length === 0)
    return coverage.prose.partial ? untraced('Prose that could claim it was not read.') : undefined;
  if (coverage.code.analysedBytes === 0) return untraced('The sources hold no code to trace.');
  if (!claims?.every(({ loose }) => loose)) return undefined;
  return { ground: 'loose-claim', why: 'The prose does not say this in so many words.', anchor: claims[0]?.anchors[0] };
}
