import { origin } from '../../code/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { HOLES, type Texts } from '../graph/texts.ts';
import { type Call, callIn, usesOf } from './call.ts';
import type { Access } from './places.ts';
import { placeOf } from './places.ts';
import type { Start } from './started.ts';
import { connectOutput } from './streams.ts';

/** Gives the program's own scripts their arguments. These often name files, so this comes before stores are named. */
export function connectArguments(network: Network, starts: Start[]): void {
  const { effects, graph } = network;
  for (const { context, effect, ...started } of starts) {
    const given = network.gather(
      context,
      effect.site,
      started.words.map((value) => ({ value })),
    );
    // A name is only followed through its flag, or its position after those of the interpreter and the script.
    const first = started.script.ecosystem === 'js' ? 2 : 1;
    for (const [at, word] of started.words.entries()) {
      const flag = /^--([\w-]+)$/.exec(String(started.words[at - 1]?.literal))?.[1];
      for (const field of [String(first + at), ...(flag ? [flag.replaceAll('-', '_')] : [])])
        network.feedField(context, word, given, Edge.push, field);
    }
    for (const { site, rule } of effects.all('input')) {
      if (site.fn.module === started.script && rule.from === 'arguments')
        for (const node of graph.nodes(site)) graph.connect(given, node, Edge.jump);
    }
  }
}

/** The files that an import with a computed name may load. */
export function importedFiles(network: Network, texts: Texts): Access[] {
  return computedImports(network).flatMap(({ site, context, output }) =>
    (site.inputs[1] ? texts.path(context, site.inputs[1]) : []).map((name) => {
      const dotted = (text: string): string =>
        text.replace(new RegExp(`${HOLES.source}|\\.`, 'g'), (part) => (part === '.' ? '/' : part));
      const path = site.fn.module.ecosystem === 'python' ? `${dotted(name)}.py` : name;
      return { place: placeOf('file', path, undefined), node: output, key: network.graph.fresh(context, site) };
    }),
  );
}

function computedImports(network: Network): Omit<Call, 'input'>[] {
  const { live, linker, graph } = network;
  return live
    .values()
    .filter((site) => site.op === 'call' && site.inputs[1]?.literal === null && linker.spells('imports', site))
    .flatMap((site) =>
      network.contextsOf(site).map((context) => ({ site, context, output: graph.node(context, site) })),
    );
}

/**
 * Finds the commands that the program runs. One that starts a script of the program itself is no command: it gets
 * what the script prints. An import of a file that the program writes runs that file.
 */
export function connectCommands(network: Network, starts: Start[]): Call[] {
  const { graph } = network;
  const commands: Call[] = [];
  const own = new Set(starts.map(({ context, effect }) => graph.node(context, effect.site)));
  for (const start of starts) connectOutput(network, start);
  for (const [context, effect] of usesOf(network, 'execute')) {
    const call = callIn(network, context, effect);
    if (own.has(call.output)) continue;
    commands.push(call);
    if (network.linker.spells('defines', call.site)) connectDefined(network, call);
  }
  for (const { site, context, output: loaded } of computedImports(network)) {
    const hubs: number[] = [];
    graph.visit(loaded, true, (hub) => graph.visit(hub, true, (_, kind) => kind === Edge.store && hubs.push(hub)));
    if (hubs.length === 0) continue;
    const input = graph.fresh(context, site);
    graph.connect(loaded, input, Edge.keep);
    commands.push({ site, context, input, output: graph.fresh(context, site) });
  }
  return commands;
}

/** What code defines in the namespace that it is given is its result, and so is how that compares with an answer. */
function connectDefined(network: Network, { site, context, output }: Call): void {
  const { graph } = network;
  const namespace = site.inputs.slice(2).at(-1);
  if (!namespace || origin(namespace).op !== 'record') return;
  graph.connect(output, graph.node(context, namespace), Edge.flat);
  for (const node of network.search([output], { tests: true, budget: { steps: 300, hides: [] } }).nodes())
    if (graph.value(node).name === 'equal') graph.connect(output, node, Edge.flat);
}
