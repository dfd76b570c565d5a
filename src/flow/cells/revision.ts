import type { Value } from '../../code/index.ts';
import { ranked, spaced } from '../../core/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { CONDUCT, findOwnSource } from '../parts/instructed.ts';
import type { Keeper } from '../parts/store.ts';
import type { Mechanism } from '../types.ts';
import { type Finding, nearest } from './finding.ts';
import type { Memory } from './memory.ts';
import type { Reach } from './reach.ts';
import { snapshotOf } from './snapshots.ts';

const MECHANISMS: [Mechanism, RegExp][] = [
  ['skill', /\bskills?\b/],
  [
    'rules',
    /\b(rules?|guidelines?|playbook|cheat ?sheet|polic(y|ies)|strateg(y|ies)|heuristics|soul|agents md|claude md)\b/,
  ],
  ['prompt', /\b(system( prompt| md)|prompts?|instructions)\b/],
];
/** A request to a model for a new version of what steers it. */
const REWRITES =
  /\b(?:update|rewrite|revise|improve|refine|optimi[sz]e)\w* (?:\w+ ){0,3}(prompt|instructions|rules|guidelines|playbook)\b/i;
const REVISED =
  /\b(?:new|updated|revised|improved|optimi[sz]ed|rewritten) (?:system )?(prompt|instructions|rules|guidelines|playbook)\b/;
/** Files that any agent may load, and that as often describe the user's project or hold notes. */
const SHARED_FILE = /^(AGENTS|CLAUDE|GEMINI)\.md$/i;
/** Code that is written to be run once is the task's, not the agent's. */
const SCRATCH = /\b(tmp|temp|scratch|sandbox|solution|answer|output|out|snippet|tests?)\b/;
/** A writer that is named for the job is the one that a maintainer would point to. */
const REVISER = /\b(curat|optimi[sz]|revis|rewrit|improv|evolv|refin|updat)/;
const NOTES = /\b(memory|memories|user|notes?|facts?|preferences|profile|journal|log|todo|tasks?)\b/;
/** A store of tools, as against one of their calls or results. */
const LIBRARY = /\b(tools|functions|(tool|function) (library|repo|repository|registry))( jsonl?| ya?ml| pkl)?$/;
const CODE_NAME = /^((tool|function|program|source|python) )?code$|^implementation$/;
/** A field of rules for the assistant, as against those of a game, a firewall or a firm. */
const RULES_FIELD = /^((style|writing|behaviou?r|behaviou?ral|response|learned|agent|assistant) )(rules|guidelines)$/;
/** A field of an agent that holds its rules. */
const RULE_LIST = /^((learned|agent) )?(rules?|guidelines|playbook|cheat ?sheet)\b/;
/** What a text is called where it is loaded to steer a model. */
const STEERING = /\b(instructions|guidelines|system prompt)$/;
/** How far from a store its names are read. That they may mislead is a doubt of its own. */
const MOST_NEAR_STEPS = 300;
const MOST_NEAR_HOPS = 25;
const MOST_WRITERS = 3;
const MOST_JUMPS = 5;
const MOST_STEPS = 20_000;
/** Loader, tool and instruction together say more than a name does. */
const UNINSTRUCTED_COST = 200;
const CODE_FILE = /\.(py|[cm]?[jt]s|sh|go|rs)$/;

const mechanismIn = (text: string): Mechanism | undefined =>
  MECHANISMS.find(([, pattern]) => pattern.test(spaced(text)))?.[0];

/** Whether a step hands a text on as it is: it neither puts it into a larger one, nor takes a record's own prompt out. */
const isWhole = ({ op, name }: Value, { kind }: Hop): boolean =>
  kind !== Edge.flat && op !== 'text' && op !== 'operation' && !(op === 'member' && STEERING.test(spaced(name)));

/** Finds durable changes that a model makes to what steers it, and their later use. Facts and preferences are content. */
export function findRevisions(parts: Parts, reach: Reach, memory: Memory): Finding[] {
  const { network, commands, models } = parts;
  const executions = commands.map(({ input }) => input);
  const run = new Set(commands.map(({ output }) => output));
  const findings: Finding[] = [];

  const changed = (store: Keeper, hops: Hop[]): Mechanism | undefined => {
    if (store.medium === 'weights') return 'weights';
    if (store.medium === 'checkpoint') return undefined;
    const location = store.location ?? store.name;
    const named = mechanismIn(location);
    if (store.instruction) {
      const conduct = CONDUCT.test(store.instruction.text);
      if (SHARED_FILE.test(store.name)) return conduct ? 'rules' : undefined;
      return (
        named ??
        (conduct && store.instruction.text.includes(store.name) && !NOTES.test(spaced(store.name))
          ? 'rules'
          : undefined)
      );
    }
    if (CODE_FILE.test(store.name)) {
      const runs = store.reads.some((node) => run.has(node)) || !!useOf(store.reads, executions);
      return named === 'skill' ? named : runs && !SCRATCH.test(spaced(location)) ? 'code' : undefined;
    }
    if (named) return named;
    const writer = models.all.find(({ output }) => output === hops[0]?.node);
    const names = hops.map(({ node }) => spaced(network.graph.value(node).name)).join(' , ');
    // The field under which it is kept may name it, as `styleRules` does.
    const fields = hops.flatMap(({ kind, label }) => (kind === Edge.push ? (network.graph.fields[label] ?? []) : []));
    const asked =
      REVISED.exec(names)?.[1] ??
      (hops.length < MOST_NEAR_HOPS
        ? /(rules|guidelines|cheatsheet|playbook)\b/.exec(fields.join(' '))?.[1]
        : undefined) ??
      (writer && hops.length < MOST_NEAR_HOPS
        ? (REWRITES.exec(writer.names) ?? REWRITES.exec(writer.prompt.slice(0, 600)))?.[1]
        : undefined);
    return asked ? mechanismIn(asked) : undefined;
  };

  /** The shortest route may end in any field of what is kept, so the field that names a mechanism is sought apart. */
  const inField = (store: Keeper): { hops: Hop[]; changes: Mechanism } | undefined => {
    if (store.instruction || store.medium === 'checkpoint') return undefined;
    const { graph } = network;
    const isLibrary = LIBRARY.test(spaced(store.name));
    const back = network.search(store.writes, {
      backward: true,
      budget: { steps: MOST_NEAR_STEPS, hides: [] },
    });
    for (const node of back.nodes()) {
      const { op, inputs, labels, name } = graph.value(node);
      const entries =
        op === 'record'
          ? inputs.map((value, at) => ({ node: graph.node(graph.context(node), value), name: labels[at] ?? '' }))
          : isLibrary
            ? [{ node, name }]
            : [];
      for (const entry of entries) {
        if (!(isLibrary ? CODE_NAME : RULES_FIELD).test(spaced(entry.name))) continue;
        const made = nearest(reach.generated, [entry.node], ({ path }) => !path.rest);
        const kept = made && nearest(back, [entry.node]);
        if (!made || !kept) continue;
        const hops = [...reach.generated.route(made), ...back.route(kept).slice(1)];
        if (isLibrary || hops.length < MOST_NEAR_HOPS) return { hops, changes: isLibrary ? 'skill' : 'rules' };
      }
    }
    return undefined;
  };

  /** A store with a neutral name holds instructions if a model rewrites it, and it is loaded whole as instructions. */
  const loadedAs = (store: Keeper, hops: Hop[]): Mechanism | undefined => {
    if (store.instruction || store.medium === 'checkpoint' || hops.length >= MOST_NEAR_HOPS) return undefined;
    const writer = models.all.find(({ output }) => output === hops[0]?.node);
    const near = network.search(store.reads, { budget: { steps: MOST_NEAR_STEPS, hides: [] } });
    if (!writer || !near.has(writer.input)) return undefined;
    for (const node of near.nodes()) {
      const { op, name } = network.graph.value(node);
      const [state] = op === 'bind' && STEERING.test(spaced(name)) ? near.at(node) : [];
      if (state && near.route(state).every((hop) => isWhole(network.graph.value(hop.node), hop)))
        return mechanismIn(name);
    }
    return undefined;
  };

  /** A list of rules in a field lasts if its object is saved. */
  const inSnapshot = (store: Keeper): Finding[] => {
    if (store.medium !== 'variable' || !RULE_LIST.test(spaced(store.name.split('.')[1] ?? ''))) return [];
    const write = nearest(reach.generated, store.writes);
    const lasting = memory.stores.filter(
      (one) => one.lifetime === 'durable' && !memory.isRuledOut(one) && one.reads.length > 0,
    );
    const saved = write && snapshotOf(parts, store, lasting);
    if (!write || !saved) return [];
    const hops = [...reach.generated.route(write), ...saved.hops];
    const rewriter = models.all.find(({ output }) => output === hops[0]?.node);
    const others = models.withRole('deciding').filter(({ handover }) => handover.fn !== rewriter?.handover.fn);
    const read = useOf(
      store.reads,
      others.map(({ input }) => input),
    );
    if (!read) return [];
    return [
      { cell: 'revision', hops, cost: write.cost + UNINSTRUCTED_COST, store: saved.store, changes: 'rules' },
      { cell: 'later_use', hops: read.hops, cost: read.cost + UNINSTRUCTED_COST, store, changes: 'rules' },
    ];
  };

  const useOf = (reads: number[], ends: number[]): Pick<Finding, 'hops' | 'cost'> | undefined => {
    if (ends.length === 0) return undefined;
    const search = reach.run(reads, { nearest: new Set(ends) });
    const end = nearest(search, ends);
    return end && { hops: search.route(end), cost: end.cost };
  };

  /** The shortest route often starts at a model that only tidies what another wrote, so the others are offered too. */
  const otherWriters = (store: Keeper, cost: number): Pick<Finding, 'hops' | 'cost'>[] => {
    if (store.instruction) return [];
    const back = network.search(store.writes, { backward: true, budget: { steps: MOST_STEPS, hides: [] } });
    const states = models.all.flatMap(({ output, names }) => (REVISER.test(names) ? back.at(output).slice(0, 1) : []));
    return ranked(states, (state) => state.cost)
      .slice(0, MOST_WRITERS)
      .map((state, at) => ({ hops: back.route(state), cost: cost - MOST_WRITERS + at }));
  };

  for (const store of memory.stores) {
    const write =
      store.lifetime === 'durable' && !memory.isRuledOut(store) ? nearest(reach.generated, store.writes) : undefined;
    if (!write) continue;
    const shortest = reach.generated.route(write);
    const whole = changed(store, shortest) ?? loadedAs(store, shortest);
    const { hops, changes } = (whole ? { hops: shortest, changes: whole } : inField(store)) ?? {};
    if (!hops || !changes) continue;
    // With no instruction to back it, a route through many shared places is likelier a leak than a revision.
    if (!store.instruction && hops.filter(({ kind }) => kind === Edge.jump).length > MOST_JUMPS) continue;
    // A playbook that is saved for later is often used from the variable that was saved.
    const twins = memory.kept.filter(
      (other) =>
        other.medium === 'variable' &&
        changes !== 'prompt' &&
        !store.instruction &&
        mechanismIn(other.name) === changes,
    );
    const reads = [store, ...twins].flatMap((one) => one.reads);
    const rewriter = models.all.find(({ output }) => output === hops[0]?.node);
    // Prose steers a model, even where some of it also ends up in a command.
    const isCode = changes === 'code' || (changes === 'skill' && !/\.md$/.test(store.name));
    const others = models
      .withRole('deciding')
      .filter(({ handover }) => store.instruction || handover !== rewriter?.handover);
    const read =
      (isCode ? useOf(reads, [...executions, ...reads.filter((node) => run.has(node))]) : undefined) ??
      useOf(
        reads,
        others.map(({ input }) => input),
      );
    // A prompt that is only logged is no mechanism.
    if (!read && (changes === 'prompt' || changes === 'rules') && !memory.kept.includes(store)) continue;
    const doubt = (store.instruction ? 0 : UNINSTRUCTED_COST) + (mechanismIn(store.name) ? 0 : 10);
    for (const route of [{ hops, cost: write.cost + doubt }, ...otherWriters(store, write.cost + doubt)])
      findings.push({ cell: 'revision', ...route, store, changes });
    const loaded = read && [store, ...twins].find((one) => one.reads.includes(read.hops[0]?.node ?? 0));
    if (read) findings.push({ cell: 'later_use', hops: read.hops, cost: read.cost + doubt, store: loaded, changes });
  }
  return [...findings, ...memory.kept.flatMap(inSnapshot), ...ownEdits(parts, reach)];
}

/** A tool edits the program's own source. The edit is used where the program starts itself again. */
function ownEdits({ network, durable }: Parts, { generated }: Reach): Finding[] {
  const chosen = durable.writes.filter(({ key, node }) => generated.has(key) && generated.has(node));
  const store = findOwnSource(network, chosen);
  const write = store && nearest(generated, store.writes);
  if (!store || !write) return [];
  const found = { store, changes: 'code', cost: write.cost } as const;
  return [
    { cell: 'revision', hops: generated.route(write), ...found },
    ...store.reads.map(
      (node): Finding => ({ cell: 'later_use', hops: [{ node, kind: Edge.keep, label: 0 }], ...found }),
    ),
  ];
}
