import type { CellId } from '../../core/cells.ts';
import type { Search, State } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import type { Keeper } from '../parts/store.ts';
import { nameTest } from '../words.ts';
import type { Deed } from './actions.ts';
import { findAttribution, outcomeStarts } from './feedback.ts';
import type { Finding } from './finding.ts';
import type { Memory } from './memory.ts';
import type { Reach } from './reach.ts';
import { findRevisions } from './revision.ts';

const isTelling = nameTest(/\b(memor(y|ies)|history|conversations?|messages?|sessions?|chats?|notes?|turns?)\b/);

/** A maintainer would point first to a durable store that is known from the catalogue, and named for what it does. */
const rank = (store: Keeper): number =>
  (store.lifetime === 'durable' ? 0 : 25) +
  (isTelling(store.location ?? store.name) ? 0 : 25) +
  (store.replaced ? 30 : 0) +
  (store.field ? 30 : 0);

/** Asks each cell's question of the parts. */
export function findCells(parts: Parts, reach: Reach, memory: Memory, deeds: Deed[]): Finding[] {
  const findings: Finding[] = [];
  const add = (cell: CellId, search: Search, state: State | undefined, store?: Keeper): void => {
    if (state) findings.push({ cell, hops: search.route(state), cost: state.cost + (store ? rank(store) : 0), store });
  };
  const starts = outcomeStarts(parts, deeds);
  const outcomes = reach.run(starts, { through: reach.through('summarising', 'sensing'), stores: true });

  for (const { input } of parts.models.withRole('deciding')) add('S->A', reach.sensed, reach.sensed.at(input)[0]);
  for (const store of memory.kept) {
    for (const [cell, search] of [
      ['S->M', reach.sensed],
      ['A->M', reach.decided],
      ['record', reach.verbatim],
      ['outcome', outcomes],
    ] as const) {
      add(cell, search, memory.written(store, search), store);
    }
    add('M->A', reach.toDecision, memory.read(store, reach.toDecision), store);
    add('M->S', reach.toSensing, memory.read(store, reach.toSensing), store);
  }
  for (const { hops, cost, result } of deeds)
    if (reach.returning.has(result)) findings.push({ cell: 'A->S', hops, cost });
  return [...findings, ...findAttribution(parts, reach, starts), ...findRevisions(parts, reach, memory)];
}
