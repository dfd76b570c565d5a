import type { Audit } from '../../audit/index.ts';
import { code, text } from '../document/markdown.ts';
import { distinct, series } from '../text.ts';
import { USER_MARK, whyNotMemory } from '../user-review.ts';
import { link } from './cite.ts';
import { factsOf, tellFacts } from './facts.ts';
import { horizon, isModel, namePart, places } from './phrases.ts';
import type { Selection, Store } from './selection.ts';

/** Each function that reads or writes, once, with a link. */
export function accesses(audit: Audit, anchors: Store['readers'], max = 3): string {
  const firsts = anchors.filter((one, at) => anchors.findIndex(({ symbol }) => symbol === one.symbol) === at);
  return series(
    firsts.map((anchor) => (anchor.symbol ? `${code(anchor.symbol)} (${link(audit, anchor)})` : link(audit, anchor))),
    max,
  );
}

/** The model calls that are given what is read from a store. */
export function audience({ parts }: Selection, { seenBy = [] }: Store): string {
  const models = seenBy.map((id) => parts.get(id)).filter(isModel);
  return series(distinct(models.map(namePart)), 3);
}

/** Who reads a store, and to what end. */
export function readBack(store: Store): string {
  if (store.use === 'write-only') return 'no traced code reads it';
  const readers = places(store.readers) || 'its library';
  return `read by ${readers}${store.use === 'unused' ? ', but not taken for memory' : ''}`;
}

/** The user's declaration that a store is not memory, with their reason. */
export function notMemory(audit: Audit, { id }: Store): string | undefined {
  const why = whyNotMemory(audit, id);
  return why === undefined ? undefined : `Declared not memory by the user${USER_MARK}: “${text(why)}”`;
}

export function contentNames({ content = [] }: Store, max = 8): string {
  return series(content.map(code), max);
}

export function isPruned(store: Store): boolean {
  return factsOf(store, 'remove', 'overwrite', 'expire').length > 0;
}

/** How long content stays, and what takes it out. */
export function invalidation(audit: Audit, store: Store): string {
  const told = tellFacts(audit, factsOf(store, 'remove', 'expire', 'overwrite', 'append'));
  const none = factsOf(store, 'remove', 'expire').length === 0 && 'no deletion or expiry was traced';
  return [`${code(store.name)} lasts ${horizon(store)}`, told, none].filter(Boolean).join('; ');
}
