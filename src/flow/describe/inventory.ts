import type { Fn, Value } from '../../code/index.ts';
import { unique, words } from '../../core/index.ts';
import type { Spells } from '../catalogue/idioms.ts';
import type { Library } from '../catalogue/schema.ts';
import type { Deed } from '../cells/finding.ts';
import type { Memory } from '../cells/memory.ts';
import type { Reach } from '../cells/reach.ts';
import { HALO } from '../declared/types.ts';
import { isHosted } from '../graph/hosted.ts';
import type { Tags } from '../groups/types.ts';
import type { Dormant } from '../parts/dormant.ts';
import type { Parts } from '../parts/index.ts';
import { nameOf, type Source } from '../parts/inputs.ts';
import { type Model, SHOWN_AS } from '../parts/models.ts';
import type { Keeper } from '../parts/store.ts';
import type { Action, Basis, EntryPoint, Input, ModelCall, Site, Store } from '../types.ts';
import { callFeatures } from '../weigh/calls.ts';
import { CATALOGUED, confidenceOf, DECLARED, type Features, judge, LIKELY } from '../weigh/scorer.ts';
import { contentOf, outputOf } from './content.ts';
import { Invalidation } from './invalidation.ts';
import { siteOf } from './steps.ts';

const MOST_SITES = 12;

/** Names the parts for a reader. Copies of one call, made for its different callers, become one part again. */
export class Inventory {
  readonly entries: EntryPoint[] = [];
  readonly inputs: Input[] = [];
  readonly models: ModelCall[] = [];
  readonly stores: Store[] = [];
  readonly actions: Action[] = [];
  private readonly taken = new Set<string>();
  /** By slug, the first count that may still be free. */
  private readonly counts = new Map<string, number>();
  private readonly known = new Map<unknown[], Map<unknown, unknown>>();
  private invalidation: Invalidation | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly reach: Reach,
    private readonly memory: Memory,
    private readonly tags?: Tags,
  ) {}

  /** In a group, namesakes are numbered within a project, so that an id does not depend on what else is in the group. */
  private id(at: { fn: Fn } | undefined, ...names: string[]): string {
    const { source = '', path = '' } = at?.fn.module ?? {};
    const tag = this.tags?.get(source)?.get(path) ?? this.tags?.values().next().value?.values().next().value;
    const [slug, end] = [names.flatMap(words).slice(0, 8).join('-') || 'part', tag ? `-${tag}` : ''];
    let id = slug + end;
    let count = this.counts.get(slug + end) ?? 2;
    while (this.taken.has(id)) id = `${slug}-${count++}${end}`;
    this.counts.set(slug + end, count);
    this.taken.add(id);
    return id;
  }

  model(model: Model): ModelCall {
    const { handover, site, library, namedBy } = model;
    const roles = unique(model.roles.map((role) => SHOWN_AS[role]));
    return this.once(this.models, handover, () => ({
      ...this.part('model', handover, nameOf(site), library),
      ...judge('model', withWord(model.features ?? this.featuresOf(site, library), namedBy)),
      namedBy: namedBy ?? [HALO],
      role: SHOWN_AS[model.role],
      roles,
      site: siteOf(handover),
      ...outputOf(this.parts.network.linker, handover, site),
    }));
  }

  input({ node, name, from, library, namedBy }: Source): Input {
    const { network } = this.parts;
    const value = network.graph.value(node);
    return this.once(this.inputs, value, () => ({
      ...this.part('input', value, name, library),
      ...(value.op === 'call' &&
        network.effects.of(value, 'input') &&
        judge('input', withWord(this.featuresOf(value, library), namedBy))),
      namedBy: namedBy ?? [HALO],
      from,
      site: siteOf(value),
    }));
  }

  action({ result, does, library }: Pick<Deed, 'result' | 'library'> & Pick<Action, 'does'>): Action {
    const value = this.parts.network.graph.value(result);
    return this.once(this.actions, value, () => ({
      ...this.part('action', value, nameOf(value), library),
      does,
      site: siteOf(value),
    }));
  }

  entry(fn: Fn, name: string, trigger: EntryPoint['trigger']): EntryPoint {
    return this.once(this.entries, fn, () => ({
      id: this.id({ fn }, 'entry', name),
      name,
      trigger,
      site: siteOf(fn.result),
    }));
  }

  store(part: Keeper): Store {
    const keeper = this.memory.rowOf(part);
    const { name, medium, lifetime, library } = keeper;
    const { network } = this.parts;
    this.invalidation ??= new Invalidation(network);
    const { invalidation } = this;
    return this.once(this.stores, keeper, () => {
      const own = unique([keeper, ...this.memory.stores.filter((one) => this.memory.rowOf(one) === keeper)]);
      const [writes, reads] = [own.flatMap((one) => one.writes), own.flatMap((one) => one.reads)];
      return {
        id: this.id(network.graph.value(writes[0] ?? reads[0] ?? 0), 'store', name),
        name,
        ...basisOf(library),
        ...this.memory.judge(keeper),
        namedBy: keeper.namedBy ?? [HALO],
        medium,
        lifetime,
        writers: this.sites(writes.map((node) => network.graph.value(node))),
        readers: this.sites(reads.map((node) => network.graph.value(node))),
        holds: (['sensed', 'decided'] as const).filter((kind) => writes.some((node) => this.reach[kind].has(node))),
        use: reads.length === 0 ? 'write-only' : this.memory.isMemory(keeper) ? 'memory' : 'unused',
        content: contentOf(network, keeper),
        facts: invalidation.of(keeper),
      };
    });
  }

  /** Adds the likely parts of the code that is not reached. */
  dormant({ calls, stores }: Dormant): void {
    for (const [call, features] of calls) {
      if (confidenceOf('model', features) < LIKELY) continue;
      const part = { ...this.part('model', call, nameOf(call), undefined), ...judge('model', features) };
      this.models.push({ ...part, namedBy: [HALO], reached: false, role: 'deciding', roles: [], site: siteOf(call) });
    }
    const names = new Set(this.stores.map(({ name }) => name));
    for (const [{ name, medium, lifetime, writes, reads }, features] of stores) {
      if (confidenceOf('memory', features) < LIKELY || reads.length === 0 || names.has(name)) continue;
      const part = {
        id: this.id(writes[0], 'store', name),
        name,
        basis: 'shape' as const,
        namedBy: [HALO],
        ...judge('memory', features),
      };
      const [writers, readers] = [this.sites(writes), this.sites(reads)];
      this.stores.push({ ...part, reached: false, medium, lifetime, writers, readers, holds: [], use: 'memory' });
    }
  }

  private featuresOf(call: Value, library: Library | undefined): Features {
    return callFeatures(call, this.parts.network.linker).when(library, CATALOGUED);
  }

  private sites(values: Value[]): Site[] {
    const sites = values.map(siteOf);
    return [...new Map(sites.map((site) => [`${site.path}:${site.startLine}`, site])).values()].slice(0, MOST_SITES);
  }

  private part(
    kind: string,
    at: Value,
    name: string,
    library: Library | undefined,
  ): { id: string; name: string; basis: Basis; library?: string } {
    const home = homeOf(at, this.parts.network.linker.spells);
    return { id: this.id(at, kind, home, siteOf(at).symbol || name), name, ...basisOf(library) };
  }

  private once<Part>(list: Part[], key: unknown, make: () => Part): Part {
    const made = this.known.get(list) ?? new Map<unknown, unknown>();
    this.known.set(list, made);
    if (!made.has(key)) made.set(key, list[list.push(make()) - 1]);
    return made.get(key) as Part;
  }
}

const withWord = (features: Features, namedBy: string[] | undefined): Features =>
  namedBy ? new Set([...features, DECLARED]) : features;

const basisOf = (library: Library | undefined): { basis: Basis; library?: string } =>
  library ? { basis: 'catalogue', library: library.name } : { basis: 'shape' };

/** Many files have a `main`. Its file, or the folder of an `index` file, keeps its id when another one is added. */
function homeOf(at: Value, spells: Spells): string {
  const { symbol, module } = at.fn;
  if (isHosted(at)) return '';
  if (symbol && !spells('usual-function', at, symbol.toLowerCase())) return '';
  const names = module.path.replace(/\.\w+$/, '').split('/');
  return names.findLast((name) => !spells('usual-file', at, name)) ?? '';
}
