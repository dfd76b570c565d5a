import type { Value } from '../../code/index.ts';
import { CELLS } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { code, siteOf } from '../describe/steps.ts';
import { candidateKinds } from '../graph/shapes.ts';
import type { LiveProgram } from '../link/live.ts';
import { MOST_LEADS } from '../listed.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Doubt, Flow, Lead } from '../types.ts';
import { callFeatures } from '../weigh/calls.ts';
import { confidenceOf } from '../weigh/scorer.ts';
import { CellDoubts } from './cells.ts';
import { doubtsOfStores } from './stores.ts';

/**
 * Where the trace stops short of what could decide a cell, or could read a store. A cell with no route also gets the
 * way there as a lead.
 */
export function findDoubts(analysis: Analysis, nearest: Lead[]): Pick<Flow, 'doubts' | 'leads'> {
  const { network, models } = analysis.parts;
  if (models.withRole('deciding').length === 0) return { doubts: unseenModel(analysis), leads: nearest };
  const byCell = new CellDoubts(analysis);
  const stops = CELLS.map((cell) => ({ cell, stop: byCell.of(cell) }));
  const doubts = stops.flatMap(({ cell, stop }): Doubt | [] => {
    if (stop) return { ground: stop.ground, cells: [cell], why: stop.why, site: stop.site };
    const node = network.cutShort.get(cell);
    const why = 'A search ran out of its step budget here.';
    return node ? { ground: 'budget', cells: [cell], why, site: siteOf(network.graph.value(node)) } : [];
  });
  const leads = stops.flatMap(({ cell, stop }) => {
    const own = nearest.filter((lead) => lead.cell === cell);
    if (!stop?.steps || analysis.routes.some((route) => route.cell === cell)) return own;
    return [...own.slice(0, MOST_LEADS - 1), { cell, steps: stop.steps(), ends: stop.why }];
  });
  return { doubts: [...doubts, ...doubtsOfStores(analysis, byCell.openings)], leads };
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
