import { chainOf, type Fn, type Value } from '../../code/index.ts';
import type { Library } from '../catalogue/schema.ts';
import { isInShell } from '../graph/hosted.ts';
import { isSetting } from '../graph/metadata.ts';
import type { Network } from '../graph/network.ts';
import { soundsLikeMessage, soundsLikePlumbing } from '../weigh/sounds.ts';
import type { Call } from './call.ts';
import type { Channel } from './channels.ts';
import type { Requests } from './requests.ts';
import { isListener, type Turns } from './turns.ts';

/** Where something from the present comes in. A higher `cost` marks a source that a reader would look at later. */
export interface Source {
  node: number;
  from: string;
  name: string;
  cost: number;
  library?: Library | undefined;
  /** Unset where only halo names it. */
  namedBy?: string[] | undefined;
}

const COSTS: Record<string, number> = {
  arguments: 15,
  dataset: 15,
  caller: 30,
  event: 12,
  command: 5,
  web: 70,
  process: 70,
  file: 80,
};

export function nameOf(call: Value): string {
  const name = chainOf(call, 3).join('.').replace(/%\d+/g, '') || call.fn.symbol;
  // A shell's command is lowered to `$.jq.run`, which stands nowhere in the script.
  return isInShell(call) ? name.replace(/^\$\.|\.run$/g, '') : name;
}

interface Parts {
  requests: Requests;
  channels: Channel[];
  turns: Turns;
  /** The results of commands, and of reads of files that the program does not write. */
  commands: Call[];
  unwritten: number[];
  /** The reads of standard input that only ever get a caller's data. */
  piped: ReadonlySet<Value>;
}

export function findSources(network: Network, parts: Parts): Source[] {
  const { requests, channels, turns, commands, unwritten, piped } = parts;
  const { graph, live, effects } = network;
  const sources: Source[] = [];
  const add = (node: number, from: string, name: string, library?: Library, extra = 0): void => {
    if (piped.has(graph.value(node))) return;
    const example = graph.value(node).fn.module.example ? 40 : 0;
    sources.push({ node, from, name: name.replace(/%\d+/g, ''), library, cost: (COSTS[from] ?? 0) + example + extra });
  };
  const parameters = (fn: Fn, from: string, library?: Library): void => {
    const takes = fn.params.filter(
      ({ name }) => !isSetting(name) && (!soundsLikePlumbing(name) || fn.params.length === 1),
    );
    for (const param of takes) {
      if (from === 'caller' && !soundsLikeMessage(param.name) && !turns.isRoot(fn)) continue;
      for (const node of graph.nodes(param))
        add(
          node,
          from,
          `${fn.symbol || fn.module.path}(${param.name})`,
          library,
          soundsLikeMessage(param.name) ? 0 : 8,
        );
    }
  };
  for (const { site, rule, library } of effects.all('input'))
    for (const node of graph.nodes(site)) add(node, rule.from, nameOf(site), library);
  for (const { fn, trigger } of live.entries.found.values()) {
    if (trigger !== 'schedule')
      parameters(fn, trigger === 'library' ? 'caller' : trigger === 'program' ? 'request' : trigger);
  }
  for (const fn of live.entries.overrides.keys())
    if (fn.params.some(({ name }) => soundsLikeMessage(name))) parameters(fn, 'event');
  for (const link of [...live.functions].flatMap((fn) => live.linksFrom(fn))) {
    const rule = link.match?.rule;
    if (rule?.is === 'handler' && rule.trigger !== 'schedule') parameters(link.fn, rule.trigger, link.match?.library);
    else if (
      isListener(link, effects) ||
      (link.how === 'callback' && live.linker.spells('edits', link.site, link.fn.def.name))
    )
      parameters(link.fn, 'event');
  }
  for (const fn of turns.asking) if (turns.isRegistered(fn)) parameters(fn, 'event');
  for (const { hosted, reads, writes, effect } of channels) {
    // A channel that nothing here fills is filled from outside.
    if (hosted || writes.length === 0)
      for (const node of reads)
        add(node, hosted ? 'request' : 'event', hosted ?? nameOf(effect.site), effect.library, 10);
  }
  for (const { output, site, library } of requests.outward) add(output, 'web', nameOf(site), library);
  for (const { output, site, library } of commands) add(output, 'process', nameOf(site), library);
  for (const node of unwritten) add(node, 'file', nameOf(graph.value(node)));
  for (const [loop] of turns.loops)
    for (const node of loop.each ? graph.nodes(loop.each) : [])
      add(node, 'dataset', loop.over ? nameOf(loop.over) : '', undefined, 30);
  return sources;
}
