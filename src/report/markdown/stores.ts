import { type Audit, routesOf } from '../../audit/index.ts';
import { code, text } from '../document/markdown.ts';
import { distinct, series } from '../text.ts';
import { USER_MARK, whyNotMemory } from '../user-review.ts';
import { link } from './cite.ts';
import { factsOf, tellFacts } from './facts.ts';
import { horizon, isModel, namePart, type Store } from './phrases.ts';
import type { Selection } from './selection.ts';

/** Each function that reads or writes, once, with a link. */
export function accesses(audit: Audit, anchors: Store['readers'], max = 3): string {
  const firsts = anchors.filter((one, at) => anchors.findIndex(({ symbol }) => symbol === one.symbol) === at);
  return series(
    firsts.map((anchor) => (anchor.symbol ? `${code(anchor.symbol)} (${link(audit, anchor)})` : link(audit, anchor))),
    max,
  );
}

/** The model calls that are given what is read from a store. */
export function audience({ audit, parts, room }: Selection, { id, seenBy = [] }: Store): string {
  const routed = audit.cells.flatMap(routesOf).flatMap(({ from, to }) => (from === id ? to : []));
  const models = [...routed, ...seenBy].map((one) => parts.get(one)).filter(isModel);
  return series(distinct(models.map(namePart)), Math.min(room.items, 2));
}

/** The user's declaration that a store is not memory, with their reason. */
export function notMemory(audit: Audit, { id }: Store): string | undefined {
  const why = whyNotMemory(audit, id);
  return why === undefined ? undefined : `Declared not memory by the user${USER_MARK}: “${text(why)}”`;
}

export function contentNames({ content = [] }: Store, max = 8): string {
  return series(content.map(code), max);
}

/** How long content stays, and what takes it out. */
export function invalidation({ audit, room }: Selection, store: Store): string {
  const told = tellFacts(audit, factsOf(store, 'remove', 'expire', 'overwrite').slice(0, room.items));
  return `${code(store.name)} lasts ${horizon(store)}; ${told || 'no deletion or expiry was traced'}`;
}

/** The files into which a model's output goes and which the system does not take back: they are for somebody else. */
export const handedOver = ({ stores, mismatches }: Audit): Store[] =>
  stores.filter(
    ({ medium, use, holds, name }) =>
      medium === 'file' &&
      use === 'write-only' &&
      holds.includes('decided') &&
      /\p{L}/u.test(name) &&
      !mismatches.some(({ subject }) => subject === name),
  );
