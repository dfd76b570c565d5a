import { type Audit, type Cell, findLevel, type Mismatch, type Panel, routesOf, statementsOf } from '../audit/index.ts';
import { labelWithoutTrace } from './observed.ts';
import { distinct, series } from './text.ts';
import { beforeReview } from './user-review.ts';
import { statusWords } from './wording.ts';

/** Stands after whatever a model reviewer contributed. */
export const DAGGER = '†';

export function dagger(marked: unknown): string {
  return marked ? DAGGER : '';
}

/** What halo alone said of a cell, where the reviews changed that. */
export function changedFrom(audit: Audit, now: Cell): Panel['cells'][number]['offline'] | undefined {
  // What the user changed afterwards is not the models' doing.
  const cell = beforeReview(audit, now) ?? now;
  const offline = audit.panel?.cells.find(({ id }) => id === cell.id)?.offline;
  // A denial of a step changes neither its status nor its label, only the reason.
  const same =
    offline?.status === cell.status && offline.label === labelWithoutTrace(cell) && offline.reason === cell.reason;
  return same ? undefined : offline;
}

export function cellMark(audit: Audit, cell: Cell): string {
  return dagger(changedFrom(audit, cell));
}

/** What a changed cell would be with no review, in plain words. */
export function withoutModels(audit: Audit, cell: Cell): string | undefined {
  const offline = changedFrom(audit, cell);
  if (!offline) return undefined;
  const label = offline.status === cell.status ? `, ${offline.label.replace('_', ' ')}` : '';
  return `Without model review: ${statusWords(offline)}${label}.`;
}

/** Marked where, for one of its cells, the route or the sentence that it cites is a model's. */
export function mismatchMark(audit: Audit, { kind, cells, routes, claims }: Mismatch): string {
  if (kind === 'headline-without-route') return '';
  const cited = audit.cells
    .filter(({ id }) => cells.includes(id))
    .flatMap((cell) => [
      routesOf(cell).find(({ id }) => routes.includes(id)),
      statementsOf(cell, kind === 'denied-but-wired' ? 'denial' : 'claim').find(({ id }) => claims.includes(id)),
    ]);
  return dagger(cited.some((evidence) => evidence?.by));
}

/** The level that is left when the routes that models proposed are taken away. */
export function levelWithoutModels(audit: Audit): number {
  const all = audit.cells.flatMap((cell) => routesOf(cell).map((evidence) => ({ cell: cell.id, evidence })));
  const routes = all.filter(({ evidence }) => !evidence.by);
  const { atLeast, conditions } = audit.level;
  if (routes.length === all.length) return atLeast;
  const witness = (wanted: number) => conditions.flatMap(({ level, anchor }) => (level === wanted && anchor) || []);
  const own = findLevel({ routes, parts: audit, leads: [], unrequested: witness(3), approvals: witness(5) });
  return Math.min(atLeast, own.atLeast);
}

/** The models that gave a review. */
export function reviewingModels({ reviews }: Panel): string[] {
  return distinct(reviews.filter(({ failure }) => failure === undefined).map(({ model }) => model));
}

export function tellTokens({ input, output, cacheWrite, cacheRead, replayed }: Panel['usage']): string {
  const told = (count: number, what: string): string => `${count.toLocaleString('en-US')} ${what}`;
  const sent = [told(input, 'in'), told(output, 'out')];
  if (cacheWrite > 0) sent.push(told(cacheWrite, 'written to the prompt cache'));
  if (cacheRead > 0) sent.push(told(cacheRead, 'read from the prompt cache'));
  return series(sent) + (replayed > 0 ? `; ${told(replayed, 'replayed from disk at no cost')}` : '');
}
