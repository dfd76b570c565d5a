import { origin, type Value } from '../../code/index.ts';
import { append, MEMORY_CELLS } from '../../core/index.ts';
import type { Effect } from '../graph/effects.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { selectWritten } from '../link/arguments.ts';
import type { Linker } from '../link/linker.ts';
import type { Keeper } from '../parts/store.ts';
import type { Plugin } from './plugin.ts';

const HOLDS_STATE = /^(State|BrowserState|Chatbot)$/;
/** These go on with the interaction that an earlier listener began. */
const FOLLOWS = /^(then|success)$/;

function listed(linker: Linker, site: Value, selectors: string[]): Value[] {
  return selectWritten(site, selectors)
    .map(origin)
    .flatMap((given) => (given.op === 'list' ? given.inputs : [given]))
    .map((value) => linker.firstOrigin(value));
}

/** The Gradio components that a listener takes, builds on and gives back, so that the next event finds its work. */
function findComponents(network: Network, listeners: Effect<'handler'>[], nameOf: (made: Value) => string): Keeper[] {
  const { graph, linker } = network;
  const reads = new Map<Value, number[]>();
  const writes = new Map<Value, number[]>();
  const carried = new Set<Value>();
  for (const { site } of listeners) {
    const event = site.inputs[0]?.name ?? '';
    const first = event === 'on' ? 2 : 1;
    const inputs = listed(linker, site, [`${first}`, 'inputs']);
    const outputs = listed(linker, site, [`${first + 1}`, 'outputs']);
    for (const { how, fn } of linker.linksAt(site)) {
      if (how !== 'handler') continue;
      for (const component of new Set([...inputs, ...outputs])) {
        if (component.op !== 'call' || !HOLDS_STATE.test(component.inputs[0]?.name ?? '')) continue;
        const param = fn.params[inputs.indexOf(component)];
        const position = outputs.indexOf(component);
        for (const context of network.contextsOf(fn.result)) {
          const [read, write] = [param && graph.fresh(context, param), graph.fresh(context, fn.result)];
          if (param && read) {
            graph.connect(read, graph.node(context, param), Edge.keep);
            append(reads, component, read);
          }
          if (position < 0) continue;
          const result = graph.node(context, fn.result);
          if (outputs.length === 1) graph.connect(result, write, Edge.keep);
          else graph.connect(result, write, Edge.pop, graph.field(`${position}`));
          append(writes, component, write);
          if (
            read &&
            !FOLLOWS.test(event) &&
            network.search([read], { budget: { steps: 2000, hides: MEMORY_CELLS } }).has(write)
          )
            carried.add(component);
        }
      }
    }
  }
  return [...carried].map((component) => {
    const store = { reads: reads.get(component) ?? [], writes: writes.get(component) ?? [] };
    const library = listeners[0]?.library;
    return { name: nameOf(component), medium: 'checkpoint', lifetime: 'session', library, ...store };
  });
}

/** A chat widget hands its handler the new message and then the conversation so far, to which it adds the reply. */
function widgetTurns(network: Network, site: Value): { read: number; write: number }[] {
  const { graph, linker } = network;
  return linker.linksAt(site).flatMap(({ how, fn }) => {
    const [message, earlier] = fn.params;
    if (how !== 'handler' || !message || !earlier) return [];
    return network.contextsOf(earlier).map((context) => {
      const read = graph.fresh(context, earlier);
      const write = graph.fresh(context, fn.result);
      graph.connect(read, graph.node(context, earlier), Edge.keep);
      for (const said of [message, fn.result]) graph.connect(graph.node(context, said), write, Edge.flat);
      return { read, write };
    });
  });
}

export const gradio: Plugin = { stores: findComponents, turns: widgetTurns };
