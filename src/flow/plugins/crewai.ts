import { CREW_CHECKS, chainOf, type Fn, origin, receiverOf, type Value } from '../../code/index.ts';
import type { Context } from '../graph/contexts.ts';
import type { Effect } from '../graph/effects.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { argumentsOf } from '../link/arguments.ts';
import { placeOf } from '../parts/places.ts';
import { endsWithKickoff } from './crewai-flows.ts';
import { configsOf } from './crewai-yaml.ts';
import type { Accesses, Plugin } from './plugin.ts';

const PARTS = new Set(['Crew', 'Agent', 'Task']);
const PROMPTS = ['role', 'goal', 'backstory', 'description', 'expected_output'];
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

/** What a kickoff's receiver is made of. `members` are the nodes that `@CrewBase` adds to it. */
function makeUp(network: Network, crew: number): { given: number[]; members: number[]; parts: Set<number> } {
  const { graph } = network;
  const given = partsBehind(network, [crew]);
  const members = given.flatMap((node) => collected(network, graph.value(node))).flatMap((one) => graph.nodes(one));
  return { given, members, parts: new Set([...given, ...partsBehind(network, members)]) };
}

/** Where all of a crew's prompts are in YAML, its models get only the inputs that placeholders name. */
function filledIn(network: Network, context: Context, { site }: Effect<'model'>): number[] | undefined {
  const { graph } = network;
  const [receiver, inputs] = [receiverOf(site), site.inputs[1]];
  if (!receiver || !inputs || site.inputs.length > 2 || origin(inputs).op !== 'record') return undefined;
  const parts = [...makeUp(network, graph.node(context, receiver)).parts].map((node) => graph.value(node));
  const prompted = parts.filter((part) => kindOf(part) !== 'Crew');
  const configs = prompted.map((part) => configsOf(network, part, kindOf(part)));
  const isOpen = (part: Value): boolean =>
    PROMPTS.some((name) => optionOf(part, name)) ||
    !!optionOf(part, 'before_kickoff_callbacks') ||
    !!part.fn.owner?.def.methods.some(({ decorators }) =>
      decorators?.some((one) => one.kind === 'name' && one.name === 'before_kickoff'),
    );
  const isKnown = prompted.some((part) => kindOf(part) === 'Task') && configs.every(({ length }) => length > 0);
  // CrewAI adds these messages to each task's description by itself.
  if (!isKnown || parts.some(isOpen) || origin(inputs).labels.includes('crew_chat_messages')) return undefined;
  const names = configs.flat().flatMap(({ inputs: all, labels }) => all[labels.indexOf('placeholders')]?.inputs ?? []);
  return names.flatMap((name) =>
    graph.nodes(name).map((node) => {
      const filled = graph.fresh(graph.context(node), name);
      graph.connect(graph.node(context, inputs), filled, Edge.pop, graph.field(String(name.literal)));
      return filled;
    }),
  );
}

/** https://docs.crewai.com/concepts/crews, /concepts/memory and /concepts/tasks#task-guardrails. */
export const crewai: Plugin = {
  isShortLived: endsWithKickoff,
  handed: filledIn,
  accesses(network, texts, context, model) {
    const { site, library } = model;
    const { graph, live } = network;
    const accesses: Accesses = { reads: [], writes: [] };
    const receiver = receiverOf(site);
    if (!receiver) return accesses;
    const [crew, answer] = [graph.node(context, receiver), graph.node(context, site)];
    const { given, members, parts } = makeUp(network, crew);
    const hasCrew = given.some((node) => kindOf(graph.value(node)) === 'Crew');
    for (const member of members) graph.connect(member, crew, Edge.jump);

    for (const node of parts) {
      const part = graph.value(node);
      const configs = configsOf(network, part, kindOf(part));
      // An argument comes before the YAML, unless it is None.
      const listed = (name: string): Value[] => {
        const own = optionOf(part, name);
        if (own && !(own.op === 'literal' && own.literal === null)) return [];
        return configs.flatMap(({ inputs, labels }) => inputs[labels.indexOf(name)] ?? []);
      };
      const isOn = (name: string): boolean => {
        const value = optionOf(part, name);
        const constant = value && live.constants.of(value);
        return !!value && (!constant || !!constant.literal);
      };
      const nodesOf = (name: string): number[] => listed(name).flatMap((value) => graph.nodes(value));
      // An agent's own guardrail only runs when the agent is kicked off alone.
      const checks = kindOf(part) === 'Agent' && hasCrew ? [] : CREW_CHECKS;
      if (checks.some(isOn)) graph.connect(answer, node, Edge.jump);
      for (const check of checks.flatMap(nodesOf)) {
        graph.connect(answer, check, Edge.jump);
        graph.connect(check, crew, Edge.jump);
      }
      // The YAML names the methods that make its tools.
      for (const { literal } of listed('tools').flatMap(({ inputs }) => inputs))
        for (const { result } of part.fn.owner?.methods.get(String(literal)) ?? [])
          for (const tool of graph.nodes(result)) graph.connect(tool, crew, Edge.jump);

      const file = isOn('output_file') ? optionOf(part, 'output_file') : undefined;
      for (const key of file ? [graph.node(graph.context(node), file)] : nodesOf('output_file')) {
        const write = graph.fresh(graph.context(key), graph.value(key));
        graph.connect(answer, write, Edge.jump);
        for (const path of texts.path(graph.context(key), graph.value(key)))
          accesses.writes.push({ place: placeOf('file', path.replace(/\{[\w-]+\}/g, '*'), library), node: write, key });
      }

      // A memory that is made in the program is a store of its own.
      const [memory] = isOn('memory') && optionOf(part, 'memory')?.op !== 'call' ? [node] : nodesOf('memory');
      if (memory === undefined) continue;
      const place = placeOf('memory-service', 'crew memory', library);
      const access = (): number => graph.fresh(graph.context(memory), graph.value(memory));
      const [read, write] = [access(), access()];
      graph.connect(read, crew, Edge.jump);
      // It keeps each task's description, into which the inputs are filled, and its result.
      const filled = filledIn(network, context, model) ?? site.inputs.slice(1).map((one) => graph.node(context, one));
      for (const said of [answer, ...filled]) graph.connect(said, write, Edge.jump);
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
