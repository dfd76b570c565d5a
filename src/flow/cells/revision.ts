import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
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
const CODE_FILE = /\.(py|[cm]?[jt]s|sh|go|rs)$/;

const mechanismIn = (text: string): Mechanism | undefined =>
  MECHANISMS.find(([, pattern]) => pattern.test(spaced(text)))?.[0];

/** Finds durable changes that a model makes to what steers it, and their later use. Facts and preferences are content. */
export function findRevisions(parts: Parts, reach: Reach, memory: Memory): Finding[] {
  const { network, commands, models } = parts;
  const executed = reach.run(
    commands.map(({ input }) => input),
    { backward: true },
  );
  const run = new Set(commands.map(({ output }) => output));
  const findings: Finding[] = [];

  const changed = (store: Keeper, hops: Hop[]): Mechanism | undefined => {
    if (store.medium === 'weights') return 'weights';
    if (store.medium === 'checkpoint') return undefined;
    const named = mechanismIn(store.location ?? store.name);
    if (named || store.instruction) return named;
    if (CODE_FILE.test(store.name))
      return store.reads.some((node) => executed.has(node) || run.has(node)) ? 'code' : undefined;
    const writer = models.all.find(({ output }) => output === hops[0]?.node);
    const names = hops.map(({ node }) => spaced(network.graph.value(node).name)).join(' , ');
    const asked =
      REVISED.exec(names)?.[1] ??
      (writer && hops.length < 25
        ? (REWRITES.exec(writer.names) ?? REWRITES.exec(writer.prompt.slice(0, 600)))?.[1]
        : undefined);
    return asked ? mechanismIn(asked) : undefined;
  };

  for (const store of memory.stores) {
    const write = store.lifetime === 'durable' && !store.passing ? nearest(reach.generated, store.writes) : undefined;
    const hops = write && reach.generated.route(write);
    const changes = hops && changed(store, hops);
    if (!write || !hops || !changes) continue;
    // A playbook that is saved for later is often used from the variable that was saved.
    const twins = memory.kept.filter(
      (other) => other.medium === 'variable' && changes !== 'prompt' && mechanismIn(other.name) === changes,
    );
    const reads = [store, ...twins].flatMap((one) => one.reads);
    const rewriter = models.all.find(({ output }) => output === hops[0]?.node);
    const others = models
      .withRole('deciding')
      .filter((model) => model.handover !== rewriter?.handover || store.instruction);
    const used = reach.run(
      [
        ...others.map(({ input }) => input),
        ...commands.map(({ input }) => input),
        ...reads.filter((node) => run.has(node)),
      ],
      { backward: true },
    );
    const read = nearest(used, reads);
    // A prompt that is only logged is no mechanism.
    if (!read && (changes === 'prompt' || changes === 'rules') && !memory.kept.includes(store)) continue;
    findings.push({ cell: 'revision', hops, cost: write.cost, store, changes });
    const loaded = read && [store, ...twins].find((one) => one.reads.includes(read.node));
    if (read) findings.push({ cell: 'later_use', hops: used.route(read), cost: read.cost, store: loaded, changes });
  }
  return findings;
}
