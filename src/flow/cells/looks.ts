import { guardsOf, type Value } from '../../code/index.ts';
import { callsTo } from '../graph/contexts.ts';
import { Edge } from '../graph/graph.ts';
import type { Parts } from '../parts/index.ts';
import { isBackend } from './backends.ts';
import { fillsGap } from './caches.ts';
import type { Deed } from './finding.ts';
import type { Reach } from './reach.ts';

/** A test this far from the decision is more likely about something that merely holds it, such as the history. */
const FARTHEST_TEST = 45;

/** Finds what is looked at because of a decision, though the decision supplies none of its arguments. */
export function findLooks(parts: Parts, reach: Reach, deeds: Deed[]): Deed[] {
  const { network, requests, commands, sources, models } = parts;
  const { graph } = network;
  const done = new Set(deeds.map(({ result }) => result));
  const sensors = sources
    .filter(({ from }) => from === 'screen' || from === 'camera')
    .map(({ node, library }) => ({ output: node, library }));
  const looks = [...sensors, ...requests.outward, ...commands].filter(
    ({ output }) => !done.has(output) && reach.returning.has(output) && !isBackend(parts, graph.value(output)),
  );
  if (looks.length === 0) return [];
  const tested = reach.run(
    models.withRole('deciding').map(({ output }) => output),
    { tests: true, farthest: FARTHEST_TEST },
  );
  const acts = deeds.filter(({ does }) => does === 'execute');

  return looks.flatMap(({ output, library }): Deed[] => {
    const end = { node: output, kind: Edge.keep, label: 0 };
    // Whether to look is decided.
    for (let context = graph.context(output), site = graph.value(output); ; ) {
      for (const guard of guardsOf(site)) {
        const { test, after } = guard;
        const [state] = after || test.op === 'caught' ? [] : tested.at(graph.node(context, test));
        if (state && state.cost < FARTHEST_TEST && !fillsGap(graph, guard, tested.route(state)))
          return [
            {
              does: 'fetch',
              hops: [...tested.route(state), end],
              cost: state.cost + 30,
              result: output,
              asTool: false,
              library,
            },
          ];
      }
      if (!context.caller) break;
      [context, site] = [context.caller.context, context.caller.link.site];
    }
    // An action is followed by a look at its effect.
    const checked = acts.find(({ result }) => follows(sitesOf(parts, output), sitesOf(parts, result)));
    return checked
      ? [
          {
            does: 'execute',
            hops: [...checked.hops, end],
            cost: checked.cost + 40,
            result: output,
            asTool: false,
            library,
          },
        ]
      : [];
  });
}

/** The node's own place, and the calls that lead to it, up to three deep. */
function sitesOf({ network: { graph, live } }: Parts, node: number): Value[] {
  const own = [graph.value(node), ...callsTo(graph.context(node)).map(({ site }) => site)];
  const callers = (sites: Value[]): Value[] =>
    sites.flatMap(({ fn }) => live.linksTo(fn).flatMap(({ how, site }) => (how === 'call' ? [site] : [])));
  const direct = callers(own.slice(-1));
  return [...own, ...direct, ...callers(direct)].slice(0, 40);
}

function follows(looks: Value[], acts: Value[]): boolean {
  return looks.some(
    (look) =>
      look.loop &&
      acts.some((act) => act.fn === look.fn && act.index < look.index && act.loop === look.loop) &&
      !acts.includes(look),
  );
}
