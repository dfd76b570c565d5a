import type { Audit, RouteEvidence } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import { type Block, code, folded, grid, type Inline, listed, note } from '../document/tree.ts';
import { namers } from '../named.ts';
import { links } from '../sections/cite.ts';
import { memoryStores, useOf } from '../sections/parts.ts';
import { address, type System } from '../sections/system.ts';
import { plural } from '../text.ts';
import { whyNotMemory } from '../user-review.ts';
import { decide, storeQuotes } from './review-file.ts';

type Store = Audit['stores'][number];

const HEADINGS = ['Store', 'Kind', 'Holds', 'Use', 'Written at', 'Read at', 'Named by', 'Review'];
const HOLDS = { sensed: 'input', decided: 'model output', outcome: 'outcomes' };
const OPEN_STORES = 8;

function row(system: System, store: Store): Inline[] {
  const { audit } = system;
  const { id, name, medium, lifetime, holds, writers, readers } = store;
  const why = whyNotMemory(audit, id);
  return [
    html`<span id="${address(system, 'stores', id)}" tabindex="-1">${code(name)}</span>`,
    `${lifetime} ${medium}`,
    holds.map((kind) => HOLDS[kind]).join(', '),
    useOf(audit, store),
    links(audit, writers, 2),
    links(audit, readers, 2),
    namers(store),
    why === undefined ? decide({ store: id, quotes: storeQuotes(store) }) : html`<q>${why}</q>`,
  ];
}

/** Memory comes first. A long table shows only its first memories, and folds the rest away. */
export function stores(system: System): Block {
  const { audit } = system;
  if (audit.stores.length === 0) return note('No store was found.');
  const memory = memoryStores(audit);
  const others = audit.stores.filter(({ use }) => use !== 'memory');
  const tableOf = (some: Store[]): Block =>
    some.length > 0 &&
    grid(
      HEADINGS,
      some.map((store) => row(system, store)),
      'table stores',
    );
  if (audit.stores.length <= OPEN_STORES) return tableOf([...memory, ...others]);
  const more = memory.slice(OPEN_STORES);
  return [
    tableOf(memory.slice(0, OPEN_STORES)),
    more.length > 0 && folded(plural(more.length, 'more memory', 'more memories'), tableOf(more)),
    others.length > 0 && folded(`${plural(others.length, 'store')} not used as memory`, tableOf(others)),
  ];
}

/** Leads from a route to the rows of the stores that it touches. */
export function storeLinks(system: System, { from, through, to }: RouteEvidence): Block {
  const touched = system.audit.stores.filter(({ id }) => [from, ...through, to].includes(id));
  const all = touched.map(({ id, name }) => html`<a href="#${address(system, 'stores', id)}">${code(name)}</a>`);
  return all.length > 0 && note([all.length > 1 ? 'Stores: ' : 'Store: ', listed(all)]);
}
