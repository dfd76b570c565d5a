import { CELLS, type CellId } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { guessModels } from '../confirm/guesses.ts';
import { code, siteOf } from '../describe/steps.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Doubt } from '../types.ts';
import { CellDoubts } from './cells.ts';
import { Openings } from './openings.ts';
import { doubtsOfStores } from './stores.ts';

/** Where the trace stops short of what could decide a cell, or could read a store. */
export function findDoubts(analysis: Analysis): Doubt[] {
  const { network, models } = analysis.parts;
  if (models.withRole('deciding').length === 0) return unseenModel(analysis);
  const byCell = new CellDoubts(analysis, new Openings(analysis));
  const cutShort = (cell: CellId): Doubt | undefined => {
    const node = network.cutShort.get(cell);
    if (!node) return undefined;
    const why = 'A search ran out of its step budget here.';
    return { ground: 'budget', cells: [cell], why, site: siteOf(network.graph.value(node)) };
  };
  return [...CELLS.flatMap((cell) => byCell.of(cell) ?? cutShort(cell) ?? []), ...doubtsOfStores(analysis)];
}

/** With no model call there is nothing to trace from. The doubt cites the call that comes nearest to being one. */
function unseenModel({ parts: { network, models, commands, requests } }: Analysis): Doubt[] {
  const likely = models.all[0]?.site ?? network.live.values().find(guessModels(network.live));
  const call = likely ?? [...commands, ...requests.outward][0]?.site;
  if (!call) return [];
  const why = `No call of a model that decides was found; one may lie behind ${code(nameOf(call))}.`;
  return [{ ground: likely ? 'not-followed' : 'no-model', cells: CELLS, why, site: siteOf(call) }];
}
