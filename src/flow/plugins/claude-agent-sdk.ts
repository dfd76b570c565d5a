import { Edge } from '../graph/graph.ts';
import { type Access, placeOf } from '../parts/places.ts';
import { optionsOf } from './options.ts';
import type { Plugin } from './plugin.ts';

/**
 * The SDK brings its own file tools, and loads files by itself where its options say so:
 * https://docs.claude.com/en/api/agent-sdk/overview.
 */
const HOST = {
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

export const claudeAgentSdk: Plugin = {
  accesses(network, texts, context, { site, library }) {
    const { graph } = network;
    const reads: Access[] = [];
    const writes: Access[] = [];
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
      ({ name, value }) => name === 'tools' && value.op === 'list' && value.inputs.every(({ op }) => op === 'literal'),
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
    return { reads, writes };
  },
};
