import type { Value } from '../../code/index.ts';
import { MEMORY_CELLS } from '../../core/index.ts';
import type { Effect } from '../graph/effects.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { argumentsOf } from '../link/arguments.ts';
import type { Model, Models } from './models.ts';

/** The models that are told the id of a conversation on a server. Each is given the messages that are added to it. */
export function joinThread(network: Network, models: Models, { site, rule, library }: Effect<'history'>): Model[] {
  if (rule.medium !== 'memory-service') return [];
  const { graph, effects } = network;
  const reached = network.search(graph.nodes(site), { budget: { steps: 4000, hides: MEMORY_CELLS }, metadata: true });
  const names = (call: Value): boolean =>
    argumentsOf(call).some(
      ({ value, label }) =>
        !!label && !!rule.namedBy?.includes(label) && graph.nodes(value).some((node) => reached.has(node)),
    );
  const running = models.all.filter((model) => model.library === library && names(model.site));
  for (const added of effects.all('write')) {
    if (added.library !== library || !names(added.site)) continue;
    const content = argumentsOf(added.site).filter(({ label }) => added.rule.value.includes(label ?? ''));
    for (const node of content.flatMap(({ value }) => graph.nodes(value)))
      for (const { input } of running) graph.connect(node, input, Edge.jump);
  }
  return running;
}
