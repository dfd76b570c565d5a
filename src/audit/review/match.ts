import type { Ruling } from '../schema/user-review.ts';
import type { Anchor, Audit, Cell, RouteEvidence } from '../schema.ts';
import { plain, squeeze } from './quotes.ts';
import type { Judgement, NotMemory } from './schema.ts';

export type Evidence = Cell['evidence'][number];
type Store = Audit['stores'][number];

/** What a decision is about, or why that was not found. */
export interface Match<Thing> extends Pick<Ruling, 'state' | 'note'> {
  found?: Thing;
}

const quotesOf = (anchors: Anchor[]): string[] => anchors.map(({ quote }) => squeeze(quote));
const sitesOf = ({ writers, readers }: Store): string[] => quotesOf([...writers, ...readers]);
const stands = (quote: string, among: string[]): boolean => among.some((whole) => whole.includes(quote));
const unnumbered = (id: string): string => id.replace(/-\d+(?=-to-|$)/g, '');

/** Parts of one name are told apart by a number, which passes to another when the code changes. */
function isNumbered(id: string, all: { id: string }[]): boolean {
  return unnumbered(id) !== id || all.some((other) => other.id !== id && unnumbered(other.id) === id);
}

function byIdAlone<Thing extends { id: string }>(found: Thing, all: Thing[]): Match<Thing> {
  const note = 'This id can pass to other code of the same name. Add `quotes` to tie the decision to this code.';
  return { state: 'applied', found, ...(isNumbered(found.id, all) && { note }) };
}

function ambiguous(fitting: { id: string }[]): Match<never> {
  return {
    state: 'ambiguous',
    note: `It fits ${fitting.map(({ id }) => `\`${id}\``).join(' and ')}. Name one by its id.`,
  };
}

/** The last resort: whatever has the quotes now has another id. */
function byQuotes<Thing extends { id: string }>(fitting: Thing[], id: string, taken: boolean): Match<Thing> {
  const [found, second] = fitting;
  if (second) return ambiguous(fitting);
  if (found) return { state: 'applied', found, note: `Found by its quotes. The review file calls it \`${id}\`.` };
  const note = taken
    ? 'The id now stands for code with other quotes. If the decision holds for that too, renew its `quotes`.'
    : 'The audit has nothing like it. Check the id, or remove the decision.';
  return { state: 'gone', note };
}

/** The same ends, and steps between them that differ in one name only. */
function isRenamed(before: string[], now: string[]): boolean {
  const tokens = (quotes: string[]): string[] => plain(quotes.join('\n')).match(/[\p{L}\p{N}_$]+|\S/gu) ?? [];
  const sameAt = (end: number): boolean => squeeze(before.at(end) ?? '') === squeeze(now.at(end) ?? '');
  const [old, fresh] = [tokens(before), tokens(now)];
  const changes = new Set(old.flatMap((token, at) => (token === fresh[at] ? [] : `${token} ${fresh[at]}`)));
  return sameAt(0) && sameAt(-1) && old.length === fresh.length && changes.size === 1;
}

/** A route is what its two ends are. Any line that reads or writes a store shows that end. */
function hasEnds(evidence: RouteEvidence, quotes: string[], stores: Store[]): boolean {
  const own = quotesOf(evidence.anchors);
  const shows = (end: number, part: string): boolean =>
    quotes.at(end) === own.at(end) ||
    stores.some((store) => store.id === part && sitesOf(store).includes(quotes.at(end) ?? ''));
  return shows(0, evidence.from) && shows(-1, evidence.to);
}

export function matchEvidence(id: string, { cell, quotes = [] }: Judgement, audit: Audit): Match<Evidence> {
  const all = audit.cells.find((each) => each.id === cell)?.evidence ?? [];
  const holder = all.find((each) => each.id === id);
  // A sentence's id comes from its words, so it cannot pass to another.
  if (holder && holder.kind !== 'route') return { state: 'applied', found: holder };
  if (quotes.length === 0) return holder ? byIdAlone(holder, all) : byQuotes([], id, false);

  const wanted = quotes.map(squeeze);
  const same = all.filter(({ anchors }) => quotesOf(anchors).join('\n') === wanted.join('\n'));
  if (holder && (same.length === 0 || same.includes(holder))) {
    const quoted = wanted.every((quote) => stands(quote, quotesOf(holder.anchors)));
    if (quoted || (!isNumbered(id, all) && hasEnds(holder, wanted, audit.stores))) {
      return { state: 'applied', found: holder };
    }
  }
  const renamed = all.filter(({ anchors }) =>
    isRenamed(
      quotes,
      anchors.map(({ quote }) => quote),
    ),
  );
  // Where the id is still in use, a near twin is more likely a sibling than the same code under a new name.
  return byQuotes(same.length > 0 || holder ? same : renamed, id, holder !== undefined);
}

export function matchStore({ store: id, quotes = [] }: NotMemory, { stores }: Audit): Match<Store> {
  const holder = stores.find((store) => store.id === id);
  const named = holder ? [holder] : stores.filter(({ name }) => plain(name) === plain(id));
  const shared = (store: Store): number => quotes.filter((quote) => stands(squeeze(quote), sitesOf(store))).length;
  const whole = quotes.length > 0 ? stores.filter((store) => shared(store) === quotes.length) : [];
  const fits = (store: Store): boolean =>
    quotes.length === 0 || (whole.length > 0 ? whole.includes(store) : shared(store) > quotes.length / 2);
  const fitting = named.filter(fits);
  const [found, second] = fitting;
  if (second) return ambiguous(fitting);
  if (!found) return byQuotes(whole, id, named.length > 0);
  return quotes.length > 0 ? { state: 'applied', found } : byIdAlone(found, stores);
}
