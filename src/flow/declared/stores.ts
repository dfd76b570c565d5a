import type { Value } from '../../code/index.ts';
import { unique } from '../../core/index.ts';
import type { Memory } from '../cells/memory.ts';
import { callsTo } from '../graph/contexts.ts';
import type { Parts } from '../parts/index.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Keeper } from '../parts/store.ts';
import { join, makerOf, misfitAs, nodesAs, PLAUSIBLE, type Side } from './accesses.ts';
import { credit, type Declarations, mayChange } from './index.ts';
import { cheapest, LOOSE } from './lines.ts';
import { type DeclaredStore, isVouched, type Pointer } from './types.ts';

/** A place of a declared store, with the nodes of halo's candidates that it means, and else the expression. */
interface Access {
  side: Side;
  at: Pointer;
  hits: Map<Keeper, number[]>;
  value: Value | undefined;
}

/** Fits declared stores to halo's candidates, or makes new ones. */
export class DeclaredStores {
  private readonly candidates: Keeper[];
  private readonly made: Keeper[] = [];

  constructor(
    private readonly parts: Parts,
    private readonly memory: Memory,
    private readonly declarations: Declarations,
  ) {
    this.candidates = [...memory.candidates.keys()];
  }

  /** All the candidates, with the declared stores among them. It adds edges, so earlier searches are out of date. */
  settle(): Keeper[] {
    const { stores } = this.declarations.declared;
    // The user's word comes before a review's, and a name is struck before a declaration can give it to another store.
    for (const isUsers of [true, false]) {
      const own = stores.filter((word) => isVouched(word) === isUsers);
      for (const word of own) if (word.strike) this.strike(word);
      for (const word of own) if (!word.strike) this.take(word);
    }
    return [...this.candidates, ...this.made];
  }

  private strike(word: DeclaredStore): void {
    const { name, by, writes, reads } = word;
    const accesses = this.accessesOf(word);
    const named = this.candidates.filter((store) => store.name === name);
    const meant =
      writes.length + reads.length === 0 ? named : this.meantBy(word, accesses, this.candidates).slice(0, 1);
    const struck = meant.filter((store) => mayChange(store, by));
    const at = accesses[0]?.at;
    for (const store of struck) {
      store.struck = true;
      this.declarations.fitting.struck.push({ part: 'store', name: store.name, at, by });
    }
    if (at && struck.length === 0) this.declarations.miss({ part: 'store', name, at, by }, 'store to strike');
  }

  /** A review may choose one of the candidates only as it is, and cannot bring back what is struck. */
  private take(word: DeclaredStore): void {
    const accesses = this.accessesOf(word);
    const open = this.candidates.filter(({ struck, namedBy }) => !isVouched(word) || (!struck && !namedBy));
    const [known] = this.meantBy(word, accesses, open);
    if (!known) this.make(word, isVouched(word) ? accesses : this.onOneObject(accesses));
    else {
      if (!this.memory.isMemory(known)) known.namedBy ??= [];
      if (isVouched(word)) this.extend(known, word, accesses);
      credit(known, word.by);
    }
  }

  private extend(known: Keeper, word: DeclaredStore, accesses: Access[]): void {
    const gained = this.nodesOf(
      word,
      accesses.filter(({ hits }) => !hits.has(known)),
    );
    const [writes, reads] = [unique([...known.writes, ...gained.writes]), unique([...known.reads, ...gained.reads])];
    join(this.parts.network, writes, reads.slice(known.reads.length));
    join(this.parts.network, writes.slice(known.writes.length), known.reads);
    const { name = known.name, lifetime = known.lifetime } = word;
    // To repeat a row of halo's own table says nothing new of it. Any other word overrules halo's doubts.
    const isRepeated = this.memory.isMemory(known) && name === known.name;
    if (!isRepeated) Object.assign(known, { fleeting: false, open: false, replaced: false });
    Object.assign(known, { name, lifetime, writes, reads });
  }

  /** What is left of a review's new store: the calls that put into and get from one object of some package. */
  private onOneObject(accesses: Access[]): Access[] {
    const makerAt = ({ side, value }: Access): Value | undefined =>
      value && misfitAs(side, value, this.parts) === PLAUSIBLE ? makerOf(value, this.parts.network) : undefined;
    const arePair = (a: Access, b: Access): boolean =>
      a.side !== b.side && a.value !== b.value && makerAt(a) === makerAt(b);
    const maker = accesses
      .filter((one) => accesses.some((other) => arePair(one, other)))
      .map(makerAt)
      .find(Boolean);
    return accesses.map((one) => ({
      ...one,
      hits: new Map(),
      value: maker && makerAt(one) === maker ? one.value : undefined,
    }));
  }

  private make(word: DeclaredStore, accesses: Access[]): void {
    const { network } = this.parts;
    const { writes, reads } = this.nodesOf(word, accesses);
    const [first] = [...writes, ...reads];
    if (!first) return;
    join(network, writes, reads);
    const { name = nameOf(network.graph.value(first)), lifetime = 'session', by } = word;
    const [kin] = accesses.flatMap(({ hits }) => [...hits.keys()]);
    const medium = kin && kin.medium !== 'variable' ? kin.medium : 'memory-service';
    this.made.push({ name, lifetime, medium, writes, reads, namedBy: by });
  }

  private nodesOf({ name, by }: DeclaredStore, accesses: Access[]): Pick<Keeper, 'writes' | 'reads'> {
    const on = (wanted: Side): number[] =>
      accesses.flatMap(({ side, at, hits, value }) => {
        if (side !== wanted) return [];
        if (hits.size > 0) return [...hits.values()].flat();
        if (!value) this.declarations.miss({ part: 'store', name, at, by }, `${side} of a store`);
        return value ? nodesAs(side, value, this.parts) : [];
      });
    return { writes: unique(on('write')), reads: unique(on('read')) };
  }

  /** The candidates that most of the places point at. A namesake is preferred, and then the likelier memory. */
  private meantBy({ name, strike, writes, reads }: DeclaredStore, accesses: Access[], among: Keeper[]): Keeper[] {
    const mustWrite = !strike && accesses.some(({ side }) => side === 'write');
    return cheapest(among, (store) => {
      const own = accesses.filter(({ hits }) => hits.has(store));
      const isNamed = store.name === name && (own.length > 0 || writes.length + reads.length === 0);
      if (!isNamed && !own.some(({ side }) => side === 'write' || !mustWrite)) return Infinity;
      return -(isNamed ? 100 : 0) - own.length - this.memory.confidence(store) / 2;
    });
  }

  private accessesOf(word: DeclaredStore): Access[] {
    const { lines } = this.declarations;
    return (['write', 'read'] as const).flatMap((side) =>
      word[`${side}s`].filter((at) => lines.has(at)).map((at) => this.accessAt(side, at, word)),
    );
  }

  private accessAt(side: Side, at: Pointer, { strike }: DeclaredStore): Access {
    const { lines } = this.declarations;
    const { graph, mutations } = this.parts.network;
    const misfit = (one: Value): number => misfitAs(side, one, this.parts);
    const value = lines.pick(at, misfit);
    const distance = (node: number): number => {
      const own = graph.value(node);
      const callers = callsTo(graph.context(node)).map(({ site }) => lines.offset(at, site) + LOOSE.within);
      return Math.min(lines.offset(at, own), lines.distance(at, mutations.siteOf(own)), ...callers);
    };
    const known = this.candidates.flatMap((store) =>
      (strike ? [...store.writes, ...store.reads] : store[`${side}s`]).map((node) => ({ store, node })),
    );
    const most = value && !strike ? lines.offset(at, value) + misfit(value) : Infinity;
    const hits = new Map<Keeper, number[]>();
    for (const { store, node } of cheapest(known, ({ node }) => distance(node)))
      if (distance(node) <= most) hits.set(store, [...(hits.get(store) ?? []), node]);
    return { side, at, hits, value };
  }
}
