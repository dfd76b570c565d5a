import type { Value } from '../../code/index.ts';
import { closure, MEMORY_CELLS, unique } from '../../core/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { select } from '../link/arguments.ts';
import type { Channel } from './channels.ts';
import { findComponents } from './components.ts';
import { nameOf } from './inputs.ts';
import type { Models } from './models.ts';
import type { Keeper } from './store.ts';
import { joinThread, widgetTurns } from './threads.ts';
import type { Turns } from './turns.ts';

/** The conversations that a library keeps for the program: chat sessions, checkpointers, a platform's threads. */
export function findHistories(network: Network, models: Models, channels: Channel[], turns: Turns): Keeper[] {
  const { graph } = network;
  const stores = findComponents(network);
  const kept = new Set<Channel>();
  for (const effect of network.effects.all('history')) {
    const { site, rule, library } = effect;
    const nodes = graph.nodes(site);
    const store = {
      name: nameOf(site),
      medium: rule.medium,
      lifetime: rule.volatile ? 'session' : 'durable',
      library,
    } as const;
    const lasts = (use: typeof site): boolean =>
      (!rule.volatile && rule.medium !== 'memory-service') || turns.exposure([site], new Set())(use);
    const reached = network.search(nodes, { budget: { steps: 4000, hides: MEMORY_CELLS } });
    const writes: number[] = [];
    const reads: number[] = [];
    const continuing = resumes(network, site, rule.when, turns) ? models.all.filter((one) => one.site === site) : [];
    // A reply that a server keeps is no session: only a call that names it goes on from it.
    const isReply = rule.medium === 'memory-service' && !!network.effects.of(site, 'model');
    const holding = isReply ? [] : [...models.given(nodes), ...joinThread(network, models, effect)];
    const users = unique([...holding, ...continuing]);
    for (const { read, write } of widgetTurns(network, site)) {
      reads.push(read);
      writes.push(write);
    }
    for (const model of users.filter((one) => lasts(one.site))) {
      const read = graph.fresh(model.site === site ? model.context : graph.context(nodes[0] ?? model.input), site);
      const write = graph.fresh(model.context, model.site);
      graph.connect(read, model.input, Edge.jump);
      graph.connect(model.input, write, Edge.flat);
      graph.connect(model.output, write, Edge.flat);
      reads.push(read);
      writes.push(write);
    }
    for (const channel of channels) {
      const given = channel.runs.filter((run) =>
        run.site.inputs[0]?.inputs.some((holder) => reached.has(graph.node(run.context, holder))),
      );
      if (!given.some((run) => lasts(run.site))) continue;
      kept.add(channel);
      writes.push(...channel.writes);
      reads.push(...channel.reads);
    }
    if (writes.length > 0) stores.push({ ...store, writes, reads });
  }
  for (const channel of channels) {
    const { hosted, writes, reads, effect } = channel;
    if (hosted && !kept.has(channel))
      stores.push({
        name: `${hosted} thread`,
        medium: 'checkpoint',
        lifetime: 'durable',
        library: effect.library,
        writes,
        reads,
        field: 'messages',
      });
  }
  return stores;
}

/**
 * Whether a call names the exchange that it goes on from, by an id that an earlier interaction left. An id that only
 * chains the calls of one interaction keeps nothing.
 */
function resumes(network: Network, call: Value, selectors: string[] | undefined, turns: Turns): boolean {
  const { live, mutations, effects } = network;
  const sources = (value: Value): readonly Value[] => {
    if (effects.of(value, 'model')) return [];
    if (value.op === 'element') return value.inputs.slice(0, 1);
    if (value.op !== 'param') return value.inputs;
    return live
      .linksTo(value.fn)
      .flatMap(({ bindings }) => bindings.flatMap((one) => (one.param === value ? [one.value] : [])));
  };
  const outlasts = (value: Value): boolean => {
    if (effects.of(value, 'read')) return true;
    if (value.op === 'merge' && value.loop?.line === value.line && turns.loops.has(value.loop)) return true;
    return mutations.placesOf(value).some((cell) => {
      const changes = mutations.ofCell.get(cell) ?? [];
      const resets = changes.filter(({ op }) => op !== 'mutation');
      return changes.length > 0 && turns.exposure(resets, new Set(), cell.owner ? undefined : cell.fn)(value);
    });
  };
  const ids = select(call, selectors ?? []).map(({ value }) => value);
  return [...closure(ids, sources, 80)].some(outlasts);
}
