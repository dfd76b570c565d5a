import { type Cell, Value } from '../../code/index.ts';
import { grown, NONE } from '../../core/index.ts';
import { Rows } from '../graph/rows.ts';
import { Slot, type Table, type Thing, type Watcher } from './things.ts';

/** A slot that fills up tells nothing more, and would only cost time. */
const MOST_THINGS = 200;
const MOST_EXTERNALS = 24;

/**
 * A registry holds many things of a kind or two. Records, objects and library values, all in numbers, are the mark of
 * untyped data that has met in a shared helper, and more of it would only add calls that never happen.
 */
const MUDDLE = 8;
const isMuddled = ({ tables, instances, externals }: Slot): boolean =>
  tables >= MUDDLE && instances >= MUDDLE && externals >= MUDDLE;

/** The budget grows with the program, so that only work out of proportion to the code can spend it. */
const FREE_STEPS = 20_000_000;
const STEPS_PER_PLACE = 1000;

export type Holder = Value | Cell | Slot;

const isInert = (holder: Holder): boolean =>
  holder instanceof Value && (holder.op === 'literal' || holder.op === 'text');

/** Inclusion constraints over sets of things, solved with a work list. */
export class Solver {
  /** By the id of each value and cell, the place of its slot, counted from 1. */
  private readonly places = new Rows(1);
  private slots: Slot[] = [];
  private tables: Table[] = [];
  private pending: Slot[] = [];
  private solution: (readonly Thing[])[] | undefined;
  private steps = 0;
  private full = new Set<number>();

  things({ id }: Value | Cell): readonly Thing[] {
    const place = this.places.get(id, 0) - 1;
    if (place < 0) return NONE;
    return (this.solution ? this.solution[place] : this.slots[place]?.things) ?? NONE;
  }

  /** Whether the value may be more things than it is known to be. Only a sealed solver can tell. */
  isFull({ id }: Value): boolean {
    return this.full.has(this.places.get(id, 0) - 1);
  }

  add(holder: Holder, thing: Thing): void {
    this.put(this.slot(holder), thing);
  }

  flow(from: Holder, to: Holder): void {
    if (this.solution || isInert(from)) return;
    const target = this.slot(to);
    if (target.full) return;
    const slot = this.slot(from);
    slot.next = grown(slot.next, target);
    this.spend(1 + slot.sent);
    for (let at = 0; at < slot.sent; at++) this.put(target, slot.things[at] as Thing);
  }

  /** Hands on what is not mere data from a library, which would otherwise spread through every call and field. */
  carry(from: Holder, to: Holder): void {
    if (isInert(from)) return;
    const target = this.slot(to);
    if (!target.full) this.watch(from, target);
  }

  watch(holder: Holder, watcher: Watcher): void {
    if (isInert(holder)) return;
    const slot = this.slot(holder);
    const { things, sent } = slot;
    if (!slot.full || sent < things.length) slot.watchers = grown(slot.watchers, watcher);
    this.spend(1 + sent);
    for (let at = 0; at < sent; at++) this.tell(watcher, things[at] as Thing);
  }

  table(): Table {
    const table: Table = { kind: 'table', fields: new Map(), all: new Slot() };
    this.tables.push(table);
    return table;
  }

  field(table: Table, name: string): Slot {
    let slot = table.fields.get(name);
    if (!slot) {
      slot = new Slot();
      slot.next = [table.all];
      table.fields.set(name, slot);
    }
    return slot;
  }

  /** Makes `to` hold what a field of the table holds. */
  load(table: Table, name: string, to: Holder): void {
    if (!this.slot(to).full) this.flow(this.field(table, name), to);
  }

  solve(): void {
    while (this.pending.length > 0) {
      const batch = this.pending;
      this.pending = [];
      for (const slot of batch) this.send(slot);
    }
  }

  /** Keeps the answers and lets go of the constraints, which take most of the memory. */
  seal(): void {
    for (const { things, next } of this.slots) {
      if (things.length === 0) continue;
      for (const copy of next)
        if (copy.things.length === things.length && things.every((thing, at) => copy.things[at] === thing))
          copy.things = things;
    }
    this.solution = this.slots.map(({ things }) => things);
    this.full = new Set(this.slots.flatMap(({ full }, place) => (full ? place : [])));
    for (const table of this.tables) {
      table.fields.clear();
      table.all.watchers = table.all.next = table.all.things = NONE;
    }
    this.slots = [];
    this.tables = [];
  }

  private put(slot: Slot, thing: Thing): void {
    if (slot.full) return;
    const { things } = slot;
    const isExternal = thing.kind === 'external';
    if ((isExternal && slot.externals >= MOST_EXTERNALS) || things.includes(thing)) return;
    if (isExternal) slot.externals++;
    else if (thing.kind === 'table') slot.tables++;
    else if (thing.kind === 'instance') slot.instances++;
    if (things.length === slot.sent) this.pending.push(slot);
    slot.things = grown(things, thing);
    slot.full = slot.things.length >= MOST_THINGS || isMuddled(slot);
  }

  private tell(watcher: Watcher, thing: Thing): void {
    if (typeof watcher === 'function') watcher(thing);
    else if (thing.kind !== 'external' || !thing.spent) this.put(watcher, thing);
  }

  private send(slot: Slot): void {
    while (slot.sent < slot.things.length) {
      const thing = slot.things[slot.sent++] as Thing;
      const { next, watchers } = slot;
      // A watcher added meanwhile has seen this thing already.
      const count = watchers.length;
      this.spend(next.length + count);
      for (let at = 0; at < next.length; at++) this.put(next[at] as Slot, thing);
      for (let at = 0; at < count; at++) this.tell(watchers[at] as Watcher, thing);
    }
    if (slot.full) slot.watchers = NONE;
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > FREE_STEPS + STEPS_PER_PLACE * this.slots.length)
      throw new RangeError('Linking ran out of its step budget.');
  }

  private slot(holder: Holder): Slot {
    if (holder instanceof Slot) return holder;
    const { places, slots } = this;
    if (!places.get(holder.id, 0)) {
      places.reserve(holder.id);
      places.set(holder.id, 0, slots.push(new Slot()));
    }
    return slots[places.get(holder.id, 0) - 1] as Slot;
  }
}
