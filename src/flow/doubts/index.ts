import type { Value } from '../../code/index.ts';
import { CELLS, type CellId } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { code, siteOf } from '../describe/steps.ts';
import { candidateKinds } from '../graph/shapes.ts';
import type { LiveProgram } from '../link/live.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Doubt } from '../types.ts';
import { callFeatures } from '../weigh/calls.ts';
import { confidenceOf } from '../weigh/scorer.ts';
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

/** Below this, a call is not worth citing as a model's. */
const POSSIBLE = 0.1;

function likeliestModel(live: LiveProgram): Value | undefined {
  let best: { call?: Value; confidence: number } = { confidence: POSSIBLE };
  for (const call of live.values()) {
    if (!candidateKinds(call, live.linker).includes('model')) continue;
    const confidence = confidenceOf('model', callFeatures(call, live.linker));
    if (confidence > best.confidence) best = { call, confidence };
  }
  return best.call;
}

/** With no model call there is nothing to trace from. The doubt cites the call that comes nearest to being one. */
function unseenModel({ parts: { network, models, commands, requests } }: Analysis): Doubt[] {
  const likely = models.all[0]?.site ?? likeliestModel(network.live);
  const call = likely ?? [...commands, ...requests.outward][0]?.site;
  if (!call) return [];
  const why = `No call of a model that decides was found; one may lie behind ${code(nameOf(call))}.`;
  return [{ ground: likely ? 'not-followed' : 'no-model', cells: CELLS, why, site: siteOf(call) }];
}
