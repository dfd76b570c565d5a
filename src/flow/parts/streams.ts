/** The standard input and output of the program's own scripts. */
import { chainOf, INHERITED, type Module, PIPED, type Value } from '../../code/index.ts';
import { Edge } from '../graph/graph.ts';
import { isHosted } from '../graph/hosted.ts';
import type { Network } from '../graph/network.ts';
import { select, selectWritten } from '../link/arguments.ts';
import { callIn } from './call.ts';
import type { Start } from './started.ts';

/** How many scripts may hand an input on to each other. */
const MOST_RELAYS = 4;

const isInherited = ({ op, name, fn }: Value): boolean =>
  op === 'member' && name === INHERITED && fn.module.ecosystem === 'shell';

/** The values that hold what comes in on the standard input. */
function standardInputs({ effects, linker, live }: Network): Value[] {
  const isStandard = (site: Value): boolean =>
    [site.name, ...chainOf(site)].some((name) => linker.spells('standard-input', site, name));
  const isOpened = (key: Value): boolean =>
    key.literal === 0 || key.literal === '/dev/stdin' || (!!effects.of(key, 'input') && isStandard(key));
  const opens = [...effects.all('read'), ...effects.all('handle')].filter(({ site, rule }) =>
    (site.op === 'call' ? selectWritten(site, rule.key) : []).some((key) => key.op !== 'call' && isOpened(key)),
  );
  const listeners = effects
    .all('handler')
    .filter(({ site }) => isStandard(site))
    .flatMap(({ site }) => linker.linksAt(site).flatMap(({ fn }) => fn.params.slice(0, 1)));
  const inputs = effects.all('input').filter(({ site, rule }) => rule.from === 'user' && isStandard(site));
  return [...[...inputs, ...opens].map(({ site }) => site), ...listeners, ...live.values().filter(isInherited)];
}

/** Pipes data into scripts. Gives the reads of standard input that only ever get a caller's data. */
export function connectInputs(network: Network, starts: Start[]): Set<Value> {
  const { graph, linker } = network;
  const reads = starts.length > 0 ? standardInputs(network) : [];
  const pipedBy = ({ effect: { site, rule } }: Start) => select(site, rule.stdin ?? []);
  for (const start of starts) {
    const given = network.gather(start.context, start.effect.site, pipedBy(start));
    for (const read of reads.filter(({ fn }) => start.modules.has(fn.module)))
      for (const node of graph.nodes(read)) graph.connect(given, node, Edge.jump);
  }
  const feeds = (start: Start, seen: Module[]): boolean =>
    pipedBy(start).some(({ value, field }) => {
      const first = linker.firstOrigin(value);
      if (isInherited(first) || first.name === PIPED) return isFed(first.fn.module, seen);
      // A launcher that has read from the terminal leaves it open for the program.
      return !field && (first.op !== 'literal' || first.literal !== '' || isHosted(first));
    });
  const isFed = (module: Module, seen: Module[]): boolean => {
    const callers = starts.filter(({ modules }) => modules.has(module));
    if (callers.length === 0 || seen.includes(module) || seen.length > MOST_RELAYS) return false;
    return callers.every((start) => feeds(start, [...seen, module]));
  };
  return new Set(reads.filter(({ fn }) => isFed(fn.module, [])));
}

/** Gives a command what its script prints. A host also takes in the errors. */
export function connectOutput(network: Network, { context, effect, modules }: Start): void {
  const { effects, graph, linker } = network;
  const printed = graph.fresh(context, effect.site);
  graph.connect(printed, graph.node(context, effect.site), Edge.flat);
  const errors = (isHosted(effect.site) ? effects.all('opaque') : []).filter(({ site }) =>
    linker.spells('standard-error', site, chainOf(site).slice(-2).join('.')),
  );
  for (const one of [...effects.all('send'), ...errors].filter(({ site }) => modules.has(site.fn.module))) {
    const selectors = one.rule.is === 'send' ? one.rule.value : ['0..'];
    for (const inner of network.contextsOf(one.site))
      graph.connect(callIn(network, inner, one, selectors).input, printed, Edge.jump);
  }
}
