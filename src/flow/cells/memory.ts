import { closure, type SourceFile } from '../../core/index.ts';
import { isHosted } from '../graph/hosted.ts';
import { overlap } from '../graph/paths.ts';
import type { Hop, Search, State } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { findInstructed } from '../parts/instructed.ts';
import type { Keeper } from '../parts/store.ts';
import { Variables } from '../parts/variables.ts';
import {
  barAmong,
  CATALOGUED,
  confidenceOf,
  DECLARED,
  type Features,
  type Judgement,
  judge,
  LIKELY,
} from '../weigh/scorer.ts';
import { CHOSEN_FILE } from '../weigh/stores.ts';
import { withoutCacheHits } from './caches.ts';
import { nearest } from './finding.ts';
import type { Reach } from './reach.ts';
import { standIns } from './rows.ts';
import { weighStores } from './weighing.ts';

const UNLIKELY = 0.02;

function findCandidates(parts: Parts, reach: Reach, files: SourceFile[]): Keeper[] {
  const { network, durable, histories, turns } = parts;
  const matters = (node: number): boolean => reach.toDecision.has(node) || reach.toSensing.has(node);
  // A tool that writes wherever the model says.
  const general = durable.writes.filter(
    ({ place, key, node }) =>
      place.medium === 'file' && place.name === '*' && reach.generated.has(key) && reach.generated.has(node),
  );
  const chosen = new Set(general.map(({ node }) => node));
  const instructed = findInstructed(
    network,
    durable.reads.filter(({ node }) => matters(node)),
    durable.writes.filter(({ place, node }) => place.medium === 'file' && place.name === '*' && chosen.has(node)),
    files,
  );
  for (const store of durable.stores)
    if (store.writes.every((node) => chosen.has(node)) && !store.location?.match(/^\w/)) store.open = true;
  for (const store of durable.stores) store.reads = withoutCacheHits(network, store);
  const variables = parts.models.all.length > 0 ? new Variables(network, turns).find(matters) : [];
  // The variables to which configuration is lowered are halo's own.
  const own = variables.filter(({ cell }) => !cell || !isHosted(cell));
  return [...durable.stores, ...instructed, ...histories, ...own];
}

/** The table of stores, and which of them are memory. */
export class Memory {
  /** All that could be a store, with what speaks for and against its being memory. */
  readonly candidates: Map<Keeper, Features>;
  /** Those that lie outside the process, and the variables that are memory. */
  readonly stores: Keeper[];
  /** Those through which content comes back to a model in a later interaction, whatever they are taken for. */
  readonly routed: Keeper[];
  /** Those of them that are memory. */
  readonly kept: Keeper[];
  /** The routed stores, in the sets that are weighed against each other. */
  readonly systems: Keeper[][];
  private readonly standIns: Map<Keeper, Keeper[]>;

  constructor(
    private readonly parts: Parts,
    private readonly reach: Reach,
    files: SourceFile[],
    all = findCandidates(parts, reach, files),
    /** What was memory before any store was declared. Stores are weighed against each other, and a declared one only adds. */
    kept: Keeper[] = [],
  ) {
    const { network } = parts;
    const held = all.filter(({ struck }) => !struck);
    const hasModels = parts.models.all.length > 0;
    reach.aimAt(held.flatMap(({ writes }) => writes));
    this.routed = held.filter((store) => hasModels && !store.open && !store.fleeting && this.isKept(store));
    const { features, systems } = weighStores(parts, reach, held, new Set(this.routed));
    for (const [store, own] of features) own.when(store.namedBy, DECLARED).when(store.holdings, CATALOGUED);
    this.candidates = features;
    this.systems = systems;
    const passing = systems.flatMap((own) => {
      const bar = barAmong(own.map((store) => this.confidence(store)));
      // Content comes back through a file that is worked on too, so its route earns it no lower bar.
      return own.filter((store) => this.confidence(store) >= (features.get(store)?.has(CHOSEN_FILE) ? LIKELY : bar));
    });
    this.kept = this.routed.filter((store) => passing.includes(store) || kept.includes(store));
    this.stores = held.filter((store) => store.medium !== 'variable' || this.isMemory(store));
    this.standIns = standIns(
      network,
      this.stores.filter((store) => this.isMemory(store) && !store.namedBy),
    );
  }

  /** The store under whose name this one is listed. */
  rowOf(store: Keeper): Keeper {
    return [...closure([store], (one) => this.standIns.get(one)?.slice(0, 1) ?? [])].at(-1) ?? store;
  }

  confidence(store: Keeper): number {
    return store.open || store.struck ? 0 : confidenceOf('memory', this.candidates.get(store) ?? new Set());
  }

  judge(store: Keeper): Judgement | undefined {
    const features = this.candidates.get(store);
    return features && !store.open ? judge('memory', features) : undefined;
  }

  isMemory(store: Keeper): boolean {
    return this.confidence(store) >= LIKELY || this.kept.includes(store);
  }

  /** Takes a store for memory because it gates a sensor, though it reaches no model. */
  admit(store: Keeper): Keeper {
    const known = this.kept.find(({ name }) => name === store.name);
    if (!known) this.kept.push(store);
    return known ?? store;
  }

  /** Whether all speaks against it: a cache, a setting, a picture. What is merely unlikely may still hold a revision. */
  isRuledOut(store: Keeper): boolean {
    return this.confidence(store) < UNLIKELY;
  }

  /** Whether a route passes through a variable that is memory, so that it carries an old reply and no present choice. */
  isRecalled(hops: Hop[]): boolean {
    this.remembering ??= new Set(this.kept.flatMap(({ medium, writes }) => (medium === 'variable' ? writes : [])));
    return hops.some(({ node }) => this.remembering?.has(node));
  }

  private remembering: Set<number> | undefined;

  /** How a forward search best reaches a write of the store, in a field that is read back. */
  written(store: Keeper, search: Pick<Search, 'at'>): State | undefined {
    const wanted = [this.reach.toDecision, this.reach.toSensing].flatMap((back) =>
      this.allAt(back, store, store.reads),
    );
    return nearest(
      search,
      store.writes,
      ({ path }) => this.inField(store, path) && wanted.some((state) => overlap(path, state.path)),
    );
  }

  /** How a backward search best reaches a read of the store, in a field that is written. */
  read(store: Keeper, search: Search): State | undefined {
    const held = this.held(store);
    return nearest(
      search,
      store.reads,
      ({ path }) => this.inField(store, path) && held.some((state) => overlap(path, state.path)),
    );
  }

  /** The ways in which something sensed or generated is written to the store. */
  held(store: Keeper): State[] {
    const searches = store.replaced ? [this.reach.generated] : [this.reach.sensed, this.reach.generated];
    return searches.flatMap((forward) => this.allAt(forward, store, store.writes));
  }

  private isKept(store: Keeper): boolean {
    return !!(this.read(store, this.reach.toDecision) ?? this.read(store, this.reach.toSensing));
  }

  private allAt(search: Search, store: Keeper, nodes: number[]): State[] {
    const states = nodes.flatMap((node) => search.at(node)).filter(({ path }) => this.inField(store, path));
    return [...new Map(states.map((state) => [state.path, state])).values()];
  }

  private inField({ field }: Keeper, path: State['path']): boolean {
    const { graph, paths } = this.parts.network;
    return !field || overlap(path, paths.push(graph.field(field), paths.whole));
  }
}
