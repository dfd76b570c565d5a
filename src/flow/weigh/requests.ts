import { MEMORY_CELLS } from '../../core/index.ts';
import type { Network } from '../graph/network.ts';
import { HOLES } from '../graph/texts.ts';
import type { Call } from '../parts/call.ts';
import { callFeatures, fieldName } from './calls.ts';
import type { FeatureSet } from './features.ts';

/** A body may be built several calls away from where it is sent. */
const BODY_STEPS = 1500;
/** The records among this many nearest nodes are taken for parts of one body. */
const NEARBY = 120;
const MOST_FIELDS = 30;

/** What an HTTP request shows of itself, once its address and its body have been followed to where they are made. */
export function requestFeatures(network: Network, call: Call, urls: string[]): FeatureSet {
  const { graph, linker, mutations, effects, paths } = network;
  const features = callFeatures(call.site, linker)
    .add('an HTTP request')
    .words('address', ...urls.map((url) => url.replace(HOLES, '/')));
  const budget = { steps: BODY_STEPS, hides: ['S->A', ...MEMORY_CELLS] as const };
  const search = network.search([call.input], { backward: true, budget });
  const fields = new Set<string>();
  for (const [rank, node] of search.nodes().entries()) {
    const value = graph.value(node);
    // A body may be filled key by key.
    const site = mutations.siteOf(value);
    const key = site.op === 'call' && effects.builtin(site) === 'put' && site.inputs[1]?.literal;
    if (key && rank < NEARBY) fields.add(fieldName(String(key)));
    if (value.op !== 'record' && !linker.constructs.has(value)) continue;
    // A record that only lends a field, as settings do, is not the body.
    if (fields.size < MOST_FIELDS && search.at(node).some(({ path }) => path === paths.whole))
      for (const label of value.labels) if (label) fields.add(fieldName(label));
  }
  for (const field of fields) features.add(`field: ${field}`).add(`body: ${field}`);
  return features;
}
