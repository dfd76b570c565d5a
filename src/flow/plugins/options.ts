import type { Value } from '../../code/index.ts';
import { REVISION_CELLS, spaced } from '../../core/index.ts';
import type { Context } from '../graph/contexts.ts';
import type { Network } from '../graph/network.ts';
import { argumentsOf } from '../link/arguments.ts';

/** The named options that are written into these values, here or where they were made. */
export function optionsOf(
  network: Network,
  context: Context,
  values: Value[],
): { name: string; value: Value; context: Context }[] {
  const { graph } = network;
  const search = network.search(
    values.map((value) => graph.node(context, value)),
    { backward: true, metadata: true, budget: { steps: 400, hides: REVISION_CELLS } },
  );
  return [...search.nodes()].flatMap((node) => {
    const made = graph.value(node);
    const entries =
      made.op === 'call'
        ? argumentsOf(made)
        : made.op === 'record'
          ? made.inputs.map((value, at) => ({ value, label: made.labels[at] }))
          : [];
    return entries.flatMap(({ value, label }) =>
      label ? { name: spaced(label), value, context: graph.context(node) } : [],
    );
  });
}
