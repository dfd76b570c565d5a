import { Edge } from '../graph/graph.ts';
import { placeOf } from '../parts/places.ts';
import { optionsOf } from './options.ts';
import type { Plugin } from './plugin.ts';

export const openai: Plugin = {
  /** The `file_search` tool reads the vector stores that it names: https://platform.openai.com/docs/guides/tools-file-search. */
  accesses(network, texts, context, { site, library }) {
    const { graph, effects } = network;
    const given = site.inputs.slice(1);
    const input = given.find(({ op }) => op !== 'literal');
    const fills = effects.all('write').some((write) => write.library === library && write.rule.medium === 'vector');
    if (!input || !fills) return { reads: [], writes: [] };
    const reads = optionsOf(network, context, given)
      .filter(({ name }) => name === 'vector store ids')
      .flatMap(({ value, context: at }) => texts.of(at, value))
      .map((id) => {
        const node = graph.fresh(context, site);
        graph.connect(node, graph.node(context, input), Edge.flat);
        return { place: placeOf('vector', id, library), node, key: graph.fresh(context, site) };
      });
    return { reads, writes: [] };
  },
};
