import { lazy, ranked } from '../../core/index.ts';
import { Edge } from '../graph/graph.ts';
import { isHosted } from '../graph/hosted.ts';
import { overlap } from '../graph/paths.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { findOwnSource } from '../parts/instructed.ts';
import type { Model } from '../parts/models.ts';
import type { Keeper } from '../parts/store.ts';
import type { Mechanism } from '../types.ts';
import { soundsLike } from '../weigh/sounds.ts';
import { type Finding, nearest } from './finding.ts';
import { asking, isLeak, weighGuidance } from './guidance.ts';
import type { Memory } from './memory.ts';
import type { Reach } from './reach.ts';
import { savingOf } from './snapshots.ts';

type Way = Pick<Finding, 'hops' | 'cost'>;

/** What a model changes in a store, by which way, and how sure that is. */
interface Change {
  changes: Mechanism;
  hops: Hop[];
  weight: number;
  /** Where it is run. */
  run?: Way | undefined;
}

const MOST_WRITERS = 3;
const MOST_JUMPS = 5;
const MOST_STEPS = 20_000;
/** What a route costs more for each unit of weight that it lacks, up to that of a sure one. */
const [DOUBT_COST, SURE] = [100, 2.5];
const CODE_FILE = /\.(py|[cm]?[jt]s|sh|go|rs)$/;
const isScratch = soundsLike('scratch');

const revising = ({ writes, holdings }: Keeper): number[] => writes.filter((node) => holdings?.get(node) !== 'content');

/** Finds durable changes that a model makes to what steers it, and their later use. Facts and preferences are content. */
export function findRevisions(parts: Parts, reach: Reach, memory: Memory): Finding[] {
  const { network, commands, models } = parts;
  const { generated } = reach;
  const { spells } = network.linker;
  const outputs = new Set(commands.map(({ output }) => output));
  const writerOf = (hops: Hop[]) => models.all.find(({ output }) => output === hops[0]?.node);
  const useOf = (reads: number[], ends: number[]): Way | undefined => {
    if (ends.length === 0) return undefined;
    const search = reach.run(reads, { nearest: new Set(ends) });
    const end = nearest(search, ends);
    return end && { hops: search.route(end), cost: end.cost };
  };
  const runOf = ({ reads }: Keeper): Way | undefined =>
    useOf(reads, [...commands.map(({ input }) => input), ...reads.filter((node) => outputs.has(node))]);
  const toEvaluation = lazy(() =>
    reach.run(
      commands.flatMap(({ site, input }) => (spells('defines', site) ? [input] : [])),
      { backward: true },
    ),
  );

  /** What a model wrote, in whatever store, becomes code of the running program. */
  const evaluated = ({ reads, writes }: Keeper): Omit<Change, 'changes'> | undefined => {
    for (const read of reads.flatMap((node) => toEvaluation().at(node))) {
      const write = nearest(generated, writes, ({ path }) => overlap(path, read.path));
      if (write)
        return {
          hops: generated.route(write),
          weight: SURE,
          run: { hops: toEvaluation().route(read), cost: read.cost },
        };
    }
    return undefined;
  };

  const changeOf = (store: Keeper, hops: Hop[]): Change | undefined => {
    if (store.medium === 'weights') return { changes: 'weights', hops, weight: SURE };
    const held = store.holdings?.get(hops.at(-1)?.node ?? 0);
    if (held) return held === 'content' ? undefined : { changes: held, hops, weight: SURE };
    const guidance = weighGuidance(parts, reach, store, writerOf(hops));
    const isSkill = guidance.weight >= 1 && guidance.changes === 'skill';
    const isFile = CODE_FILE.test(store.name);
    // Code that is written to be run once is the task's, not the agent's.
    const isKept = !store.cell && !(isFile && isScratch((store.location ?? store.name).replace(CODE_FILE, '')));
    const run = isKept && isFile ? runOf(store) : undefined;
    const code = run ? { hops, weight: SURE, run } : isKept ? evaluated(store) : undefined;
    if (code) return { ...code, changes: isSkill ? 'skill' : 'code' };
    if (guidance.weight < 1 || (isFile && !isSkill)) return undefined;
    // Prose steers a model, even where some of it also ends up in a command.
    return {
      ...guidance,
      hops: guidance.hops ?? hops,
      run: isSkill && !store.name.endsWith('.md') ? runOf(store) : undefined,
    };
  };

  /** The shortest route often starts at a model that only tidies what another wrote, so those asked for guidance come first. */
  const revisers = ({ writes }: Keeper): Hop[][] => {
    const back = network.search(writes, { backward: true, budget: { steps: MOST_STEPS, hides: [] } });
    const states = models.all.flatMap((model) =>
      back.has(model.output) && asking(model).strength > 0.5 ? back.at(model.output).slice(0, 1) : [],
    );
    return ranked(states, ({ cost }) => cost)
      .slice(0, MOST_WRITERS)
      .map((state) => back.route(state));
  };

  const lasting = memory.stores.filter(
    (store) => store.lifetime === 'durable' && store.medium !== 'checkpoint' && !memory.isRuledOut(store),
  );
  const findings = [...lasting, ...memory.kept.filter(({ cell }) => cell)].flatMap((store): Finding[] => {
    const write = nearest(generated, revising(store));
    const change = write && changeOf(store, generated.route(write));
    if (!write || !change) return [];
    const { changes, hops, weight } = change;
    // With no instruction to back it, a route through many shared places is likelier a leak than a revision.
    if (!store.instruction && hops.filter(({ kind }) => kind === Edge.jump).length > MOST_JUMPS) return [];
    if (store.cell && isLeak(network, generated.route(write))) return [];
    const saved = store.cell ? savingOf(parts, store, lasting) : { store, hops: [] };
    if (!saved) return [];
    const author = store.instruction || store.holdings ? undefined : writerOf(hops);
    // A host's agent revises with a tool, and does its other work under what it wrote.
    const writer = author?.isCast && author.role === 'deciding' && isHosted(author.site) ? undefined : author;
    // To be shown the old version, in order to write the next, is no use of it.
    const rewrites = (model: Model): boolean =>
      model.output === writer?.output || (model.handover === writer?.handover && asking(model).strength > 0);
    const others = models.withRole('deciding').filter((model) => !rewrites(model));
    const use =
      change.run ??
      useOf(
        store.reads,
        others.map(({ input }) => input),
      );
    // What nothing is seen to use may only be logged. A skill is often loaded by a library, so a sure one still counts.
    const isSure = changes !== 'prompt' && changes !== 'rules' && weight >= 2;
    if (!use && !isSure && (store.cell || !memory.kept.includes(store))) return [];
    const doubt = DOUBT_COST * (Math.max(0, SURE - weight) + (use ? 0 : 1));
    const ways = [...(store.instruction || store.holdings ? [] : revisers(store)), hops];
    return [
      ...ways.map(
        (way, at): Finding => ({
          cell: 'revision',
          hops: [...way, ...saved.hops],
          cost: write.cost + doubt + at,
          store: saved.store,
          changes,
        }),
      ),
      ...(use ? [{ cell: 'later_use', hops: use.hops, cost: use.cost + doubt, store, changes } as const] : []),
    ];
  });
  return [...findings, ...ownEdits(parts, reach)];
}

/** A tool edits the program's own source. The edit is used where the program starts itself again. */
function ownEdits({ network, durable, commands }: Parts, { generated }: Reach): Finding[] {
  const chosen = durable.writes.filter(({ key, node }) => generated.has(key) && generated.has(node));
  const store = findOwnSource(network, chosen, commands);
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
