import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import type { Texts } from '../graph/texts.ts';
import { select } from '../link/arguments.ts';
import { origin } from '../ssa/values.ts';
import { type Call, callIn } from './requests.ts';

/**
 * Finds the commands that the program runs. One that starts a script of the program itself is no command: its
 * arguments go to that script, and it gets what the script prints.
 */
export function connectCommands(network: Network, texts: Texts): Call[] {
  const { effects, graph, linker } = network;
  const commands: Call[] = [];
  for (const effect of effects.all('execute')) {
    const words = select(effect.site, effect.rule.code).flatMap(({ value }) =>
      origin(value).op === 'list' ? origin(value).inputs : [value],
    );
    for (const context of network.contextsOf(effect.site)) {
      const call = callIn(network, context, effect);
      const names = words
        .slice(0, 6)
        .flatMap((word) => texts.of(context, word))
        .flatMap((text) => text.match(/[\w-]+\.(py|[cm]?[jt]s)\b/g) ?? []);
      const scripts = linker.modules.all
        .map(({ fn }) => fn.module)
        .filter(({ path }) => names.some((name) => `/${path}`.endsWith(`/${name}`)));
      if (scripts.length !== 1) {
        commands.push(call);
        continue;
      }
      for (const { site, rule } of effects.all('input')) {
        if (site.fn.module === scripts[0] && rule.from === 'arguments')
          for (const node of graph.nodes(site)) graph.connect(call.input, node, Edge.jump);
      }
      const printed = graph.fresh(context, effect.site);
      graph.connect(printed, call.output, Edge.flat);
      for (const send of effects.all('send').filter(({ site }) => site.fn.module === scripts[0])) {
        for (const inner of network.contextsOf(send.site))
          graph.connect(callIn(network, inner, send, send.rule.value).input, printed, Edge.jump);
      }
    }
  }
  return commands;
}
