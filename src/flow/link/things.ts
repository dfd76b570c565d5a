import type { Cell, Class, Fn, Value } from '../ssa/values.ts';
import type { External } from './externals.ts';

export interface Instance {
  kind: 'instance';
  class: Class;
  /** Made by a constructor. Otherwise only the type is known, and it may be of any subclass. */
  exact: boolean;
}

export interface Namespace {
  kind: 'module';
  /** The module's body. */
  fn: Fn;
  /** Where its `import *` statements lead. */
  stars: (Namespace | External)[];
}

export interface Table {
  kind: 'table';
  fields: Map<string, Slot>;
  all: Slot;
}

/** Some list or map. It has no identity: a container stands for its elements. */
export const CONTAINER = { kind: 'container' } as const;

/** What a value may be, as far as that decides where a call goes. */
export type Thing =
  Fn | Class | Instance | Namespace | Table | External | { kind: 'setter'; cell: Cell } | typeof CONTAINER;

/** A slot that fills up tells nothing more, and would only cost time. */
const MOST_THINGS = 200;
const MOST_EXTERNALS = 24;

export class Slot {
  readonly things: Thing[] = [];
  externals = 0;
  /** How many of the things have been handed on. */
  sent = 0;
  next: Slot[] | undefined;
  watchers: ((thing: Thing) => void)[] | undefined;
}

export type Holder = Value | Cell | Slot;

/** Inclusion constraints over sets of things, solved with a work list. */
export class Solver {
  private readonly slots = new Map<Value | Cell, Slot>();
  private pending: Slot[] = [];

  things(holder: Value | Cell): readonly Thing[] {
    return this.slots.get(holder)?.things ?? [];
  }

  add(holder: Holder, thing: Thing): void {
    const slot = this.slot(holder);
    if (slot.things.length >= MOST_THINGS || slot.things.includes(thing)) return;
    if (thing.kind === 'external' && ++slot.externals > MOST_EXTERNALS) return;
    if (slot.things.push(thing) === slot.sent + 1) this.pending.push(slot);
  }

  flow(from: Holder, to: Holder): void {
    if ('op' in from && (from.op === 'literal' || from.op === 'text')) return;
    const slot = this.slot(from);
    const target = this.slot(to);
    slot.next ??= [];
    slot.next.push(target);
    for (const thing of slot.things.slice(0, slot.sent)) this.add(target, thing);
  }

  /** Hands on what is not mere data from a library, which would otherwise spread through every call and field. */
  carry(from: Holder, to: Holder): void {
    this.watch(from, (thing) => {
      if (thing.kind !== 'external' || !thing.spent) this.add(to, thing);
    });
  }

  watch(holder: Holder, watcher: (thing: Thing) => void): void {
    if ('op' in holder && (holder.op === 'literal' || holder.op === 'text')) return;
    const slot = this.slot(holder);
    slot.watchers ??= [];
    slot.watchers.push(watcher);
    for (const thing of slot.things.slice(0, slot.sent)) watcher(thing);
  }

  solve(): void {
    while (this.pending.length > 0) {
      const batch = this.pending;
      this.pending = [];
      for (const slot of batch) this.send(slot);
    }
  }

  private send(slot: Slot): void {
    for (let thing = slot.things[slot.sent]; thing; thing = slot.things[slot.sent]) {
      slot.sent++;
      for (const next of slot.next ?? []) this.add(next, thing);
      // A watcher added meanwhile has seen this thing already.
      for (let at = 0, count = slot.watchers?.length ?? 0; at < count; at++) slot.watchers?.[at]?.(thing);
    }
  }

  private slot(holder: Holder): Slot {
    if (holder instanceof Slot) return holder;
    let slot = this.slots.get(holder);
    if (!slot) {
      slot = new Slot();
      this.slots.set(holder, slot);
    }
    return slot;
  }
}
