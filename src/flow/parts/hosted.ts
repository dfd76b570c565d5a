import type { Value } from '../../code/index.ts';
import { REVISION_CELLS, spaced } from '../../core/index.ts';
import type { Context } from '../graph/contexts.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import type { Texts } from '../graph/texts.ts';
import { argumentsOf } from '../link/arguments.ts';
import type { Access } from './places.ts';
import { placeOf } from './places.ts';

/**
 * An SDK that brings its own file tools, and loads files by itself where its options say so. For the Claude Agent
 * SDK, see https://docs.claude.com/en/api/agent-sdk/overview.
 */
const HOST = {
  library: 'claude-agent-sdk',
  writing: { 'allowed tools': /^(Write|Edit|MultiEdit|Bash)$/, 'permission mode': /^(acceptEdits|bypassPermissions)$/ },
  barred: { 'disallowed tools': /^Write$/ },
  /** Where `tools` is a list, no other tool exists, whatever is allowed. */
  offered: { tools: /^(Write|Edit|MultiEdit|Bash)$/ },
  /** With no `setting sources`, some versions load every file and others none, so that case is left out. */
  files: {
    'CLAUDE.md': { 'setting sources': /^project$/ },
    '.claude/skills/⟨⟩/SKILL.md': { 'setting sources': /^(project|user)$/ },
  },
};

/** The reads and writes that such an SDK makes for its model, which no line of the program shows. */
export function hostedFiles(network: Network, texts: Texts): { reads: Access[]; writes: Access[] } {
  const { effects, graph } = network;
  const reads: Access[] = [];
  const writes: Access[] = [];
  for (const { site, library } of effects.all('model')) {
    if (library?.id !== HOST.library) continue;
    for (const context of network.contextsOf(site)) {
      const given = [...(site.inputs[0]?.inputs ?? []), ...site.inputs.slice(1)];
      const options = optionsOf(network, context, given);
      const says = (wanted: Record<string, RegExp>): boolean =>
        options.some(({ name, value, context: at }) => {
          const items = value.op === 'list' ? value.inputs : [value];
          return (
            Object.hasOwn(wanted, name) &&
            items.some((item) => texts.of(at, item).some((text) => wanted[name]?.test(text)))
          );
        });
      const limited = options.some(
        ({ name, value }) =>
          name === 'tools' && value.op === 'list' && value.inputs.every(({ op }) => op === 'literal'),
      );
      if (says(HOST.writing) && !says(HOST.barred) && (!limited || says(HOST.offered))) {
        const node = graph.fresh(context, site);
        graph.connect(graph.node(context, site), node, Edge.flat);
        writes.push({ place: placeOf('file', '⟨⟩', library), node, key: node });
      }
      const input = given.findLast(({ op }) => op !== 'literal');
      for (const [path, loading] of Object.entries(HOST.files)) {
        if (!input || !says(loading)) continue;
        const node = graph.fresh(context, site);
        graph.connect(node, graph.node(context, input), Edge.flat);
        reads.push({ place: placeOf('file', path, library), node, key: graph.fresh(context, site) });
      }
    }
  }
  return { reads, writes };
}

/** The named options that are written into these values, here or where they were made. */
function optionsOf(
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
