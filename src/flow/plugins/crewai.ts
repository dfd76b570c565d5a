import { chainOf, type Fn, receiverOf, type Value } from '../../code/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { argumentsOf } from '../link/arguments.ts';
import { placeOf } from '../parts/places.ts';
import type { Accesses, Plugin } from './plugin.ts';

const PARTS = new Set(['Crew', 'Agent', 'Task']);
const CHECKS = ['guardrail', 'guardrails', 'human_input'];
const MOST_STEPS = 2000;

const kindOf = (value: Value): string => (value.op === 'call' ? (chainOf(value).at(-1) ?? '') : '');

const optionOf = (call: Value, name: string): Value | undefined =>
  argumentsOf(call).find(({ label }) => label === name)?.value;

/** `@CrewBase` fills `self.agents` and `self.tasks` from the methods that `@agent` and `@task` mark. */
function collected({ live }: Network, crew: Value): Value[] {
  const wanted = ['agents', 'tasks'].filter((name) => optionOf(crew, name)?.op === 'member');
  const isMarked = ({ def }: Fn): boolean =>
    !!def.decorators?.some((one) => one.kind === 'name' && wanted.includes(`${one.name}s`));
  return [...live.functions].filter((fn) => fn.owner === crew.fn.owner && isMarked(fn)).map(({ result }) => result);
}

/** The crews, agents and tasks that these nodes are made of. */
function partsBehind(network: Network, nodes: number[]): number[] {
  const search = network.search(nodes, { backward: true, metadata: true, budget: { steps: MOST_STEPS, hides: [] } });
  return search.nodes().filter((node) => PARTS.has(kindOf(network.graph.value(node))));
}

/** https://docs.crewai.com/concepts/crews, /concepts/memory and /concepts/tasks#task-guardrails. */
export const crewai: Plugin = {
  accesses(network, _texts, context, { site, library }) {
    const { graph, live } = network;
    const accesses: Accesses = { reads: [], writes: [] };
    const receiver = receiverOf(site);
    if (!receiver) return accesses;
    const [crew, answer] = [graph.node(context, receiver), graph.node(context, site)];
    const given = partsBehind(network, [crew]);
    const members = given.flatMap((node) => collected(network, graph.value(node))).flatMap((one) => graph.nodes(one));
    for (const member of members) graph.connect(member, crew, Edge.jump);

    for (const node of new Set([...given, ...partsBehind(network, members)])) {
      const part = graph.value(node);
      const isOn = (name: string): boolean => {
        const value = optionOf(part, name);
        const constant = value && live.constants.of(value);
        return !!value && (!constant || !!constant.literal);
      };
      if (CHECKS.some(isOn)) graph.connect(answer, node, Edge.jump);
      // A memory that is made in the program is a store of its own.
      if (!isOn('memory') || optionOf(part, 'memory')?.op === 'call') continue;
      const place = placeOf('memory-service', 'crew memory', library);
      const [read, write] = [graph.fresh(graph.context(node), part), graph.fresh(graph.context(node), part)];
      graph.connect(read, crew, Edge.jump);
      // It keeps each task's description, into which the inputs are filled, and its result.
      for (const said of [site, ...site.inputs.slice(1)]) graph.connect(graph.node(context, said), write, Edge.jump);
      for (const task of given) {
        const description = optionOf(graph.value(task), 'description');
        if (description) graph.connect(graph.node(graph.context(task), description), write, Edge.jump);
      }
      accesses.reads.push({ place, node: read, key: graph.fresh(context, site) });
      accesses.writes.push({ place, node: write, key: graph.fresh(context, site), holds: 'content' });
    }
    return accesses;
  },
};
