import { ranked } from '../collections.ts';
import { Edge } from '../graph/graph.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { CONDUCT } from '../parts/instructed.ts';
import type { Keeper } from '../parts/store.ts';
import type { Mechanism } from '../types.ts';
import { spaced } from '../words.ts';
import { type Finding, nearest } from './finding.ts';
import type { Memory } from './memory.ts';
import type { Reach } from './reach.ts';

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
const MOST_WRITERS = 3;
const MOST_JUMPS = 5;
const MOST_STEPS = 20_000;
/** Loader, tool and instruction together say more than a name does. */
const UNINSTRUCTED_COST = 200;
const CODE_FILE = /\.(py|[cm]?[jt]s|sh|go|rs)$/;

const mechanismIn = (text: string): Mechanism | undefined =>
  MECHANISMS.find(([, pattern]) => pattern.test(spaced(text)))?.[0];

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
      (hops.length < 25 ? /(rules|guidelines|cheatsheet|playbook)\b/.exec(fields.join(' '))?.[1] : undefined) ??
      (writer && hops.length < 25
        ? (REWRITES.exec(writer.names) ?? REWRITES.exec(writer.prompt.slice(0, 600)))?.[1]
        : undefined);
    return asked ? mechanismIn(asked) : undefined;
  };

  /** A use is mostly near the read, and in a large program a search to the end is dear. */
  const useOf = (reads: number[], ends: number[]): Pick<Finding, 'hops' | 'cost'> | undefined => {
    let search = network.search(reads, { steps: MOST_STEPS });
    if (search.exhausted && !nearest(search, ends)) search = reach.run(reads, {});
    const end = nearest(search, ends);
    return end && { hops: search.route(end), cost: end.cost };
  };

  /** The shortest route often starts at a model that only tidies what another wrote, so the others are offered too. */
  const otherWriters = (store: Keeper, cost: number): Pick<Finding, 'hops' | 'cost'>[] => {
    if (store.instruction) return [];
    const back = network.search(store.writes, { backward: true, steps: MOST_STEPS });
    const states = models.all.flatMap(({ output, names }) => (REVISER.test(names) ? back.at(output).slice(0, 1) : []));
    return ranked(states, (state) => state.cost)
      .slice(0, MOST_WRITERS)
      .map((state, at) => ({ hops: back.route(state), cost: cost - MOST_WRITERS + at }));
  };

  for (const store of memory.stores) {
    const write = store.lifetime === 'durable' && !store.passing ? nearest(reach.generated, store.writes) : undefined;
    const hops = write && reach.generated.route(write);
    const changes = hops && changed(store, hops);
    if (!write || !hops || !changes) continue;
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
  return findings;
}
