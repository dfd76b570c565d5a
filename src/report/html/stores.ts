import type { Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import { type Block, code, folded, grid, type Inline, note } from '../document/tree.ts';
import { namers } from '../named.ts';
import { links } from '../sections/cite.ts';
import { memoriesOf, useOf } from '../sections/parts.ts';
import { plural } from '../text.ts';
import { whyNotMemory } from '../user-review.ts';
import { decide, storeQuotes } from './review-file.ts';

type Store = Audit['stores'][number];

const HEADINGS = ['Store', 'Kind', 'Holds', 'Use', 'Written at', 'Read at', 'Named by', 'Review'];
const HOLDS = { sensed: 'input', decided: 'model output', outcome: 'outcomes' };
const OPEN_STORES = 8;

function row(audit: Audit, store: Store): Inline[] {
  const { id, name, medium, lifetime, holds, writers, readers } = store;
  const why = whyNotMemory(audit, id);
  return [
    code(name),
    `${lifetime} ${medium}`,
    holds.map((kind) => HOLDS[kind]).join(', '),
    useOf(audit, store),
    links(audit, writers, 2),
    links(audit, readers, 2),
    namers(store),
    why === undefined ? decide({ store: id, quotes: storeQuotes(store) }) : html`<q>${why}</q>`,
  ];
}

/** Memory comes first. In a long table, the other stores are folded away. */
export function stores(audit: Audit): Block {
  if (audit.stores.length === 0) return note('No store was found.');
  const memory = memoriesOf(audit);
  const others = audit.stores.filter(({ use }) => use !== 'memory');
  const tableOf = (some: Store[]): Block =>
    grid(
      HEADINGS,
      some.map((store) => row(audit, store)),
      'table stores',
    );
  if (audit.stores.length <= OPEN_STORES || others.length === 0) return tableOf([...memory, ...others]);
  const rest = folded(`${plural(others.length, 'store')} not used as memory`, tableOf(others));
  return [memory.length > 0 && tableOf(memory), rest];
}
