import { type Cell, type Class, type Fn, type Loop, origin, receiverOf, type Value, within } from '../../code/index.ts';
import { append, closure, memo, ranked, unique } from '../../core/index.ts';
import type { Network } from '../graph/network.ts';
import { selectWritten } from '../link/arguments.ts';
import { pluginOf } from '../plugins/index.ts';
import type { Keeper } from './store.ts';
import type { Turns } from './turns.ts';

/** Finds the variables and fields that change, and tells through which one interaction reaches a later one. */
export class Variables {
  private readonly makers = new Map<Class, Value[]>();
  private readonly clears = new Map<Cell, Value[]>();

  constructor(
    private readonly network: Network,
    private readonly turns: Turns,
  ) {
    const { linker, live, effects, mutations } = network;
    for (const [site, classes] of linker.constructs)
      for (const one of classes.flatMap((made) => linker.classes.ancestors(made))) append(this.makers, one, site);
    for (const value of live.values()) {
      const builtin = value.op === 'call' ? effects.builtin(value) : undefined;
      const empties = builtin === 'clear' || (builtin === 'put' && emptiesOwnEntry(value));
      const receiver = empties ? receiverOf(value) : undefined;
      for (const cell of receiver ? mutations.placesOf(receiver) : []) append(this.clears, cell, value);
    }
  }

  /** `matters` tells whether a read reaches a model. What else is read is not worth the walk up to an interaction. */
  find(matters: (node: number) => boolean): Keeper[] {
    const shared = this.distinct(
      [...this.network.readers].flatMap(([cell, readers]) =>
        this.ofCell(cell, readers, matters).map((store) => ({ cell, store })),
      ),
    );
    const local = [...this.turns.asking].flatMap((fn) => fn.loops.flatMap((loop) => this.ofLoop(loop, fn.values)));
    const lasting = shared.filter(({ fleeting }) => !fleeting);
    return [...shared, ...local.filter((store) => store.reads.some(matters) && !this.isHandle(store, lasting))];
  }

  /** Whether a variable only changes through methods that add to a field which is a store itself. */
  private isHandle({ writes }: Keeper, fields: Keeper[]): boolean {
    const { graph, linker, mutations } = this.network;
    const adders = new Set(
      fields.flatMap((field) => (field.replaced ? [] : field.writes.map((node) => graph.value(node).fn))),
    );
    return writes.every((node) => {
      const links = linker.linksAt(mutations.siteOf(graph.value(node)));
      return links.some(({ fn }) => fn.owner && adders.has(fn));
    });
  }

  /** A field has a cell in each class of its family. One that adds no read and no write to another is the same store. */
  private distinct(found: { cell: Cell; store: Keeper }[]): Keeper[] {
    const { classes } = this.network.linker;
    const inherits = ({ owner }: Cell, base: Cell): boolean =>
      !!owner && !!base.owner && classes.ancestors(owner).includes(base.owner);
    const left = new Set(found);
    const namesakes = new Map<string, typeof found>();
    for (const one of found) append(namesakes, one.cell.name, one);
    // The class that sets the field up gives the better name, so it is the last to go.
    for (const one of ranked(found, ({ cell }) =>
      cell.owner?.def.structural || isStray(cell) ? 0 : cell.writes.length > 0 ? 2 : 1,
    )) {
      const kin = (namesakes.get(one.cell.name) ?? [])
        .filter((other) => other.cell !== one.cell && left.has(other))
        .filter(({ cell }) => isStray(one.cell) || inherits(cell, one.cell) || inherits(one.cell, cell))
        .map(({ store }) => store);
      // An interface holds nothing itself, so its classes may cover it between them.
      const groups = one.cell.owner?.def.structural ? [kin] : kin.map((store) => [store]);
      if (groups.some((group) => covers(group, one.store))) left.delete(one);
    }
    return [...left].map(({ store }) => store);
  }

  private ofCell(cell: Cell, all: number[], matters: (node: number) => boolean): Keeper[] {
    const { graph, mutations, linker } = this.network;
    if (cell.writes.some(isCounter)) return [];
    const readers = all.filter(matters);
    // What is kept inside an object with methods is judged field by field.
    const things = linker.things(cell);
    if (
      things.length > 0 &&
      things.every((thing) => thing.kind === 'instance' && thing.exact && thing.class.methods.size > 1) &&
      !cell.name.includes('.')
    )
      return [];
    const changes = mutations.ofCell.get(cell) ?? [];
    const sites = changes.map((change) => mutations.siteOf(change));
    const overwrites = changes.filter((change) => change.op !== 'mutation' && !this.builds(change, cell));
    const own = cell.owner ? [] : cell.writes.filter((write) => write.op === 'bind' && !this.builds(write, cell));
    const emptied = [
      ...(this.clears.get(cell) ?? []),
      ...overwrites.filter(isEmptying),
      ...sites.filter((site) => site.keyed && isEmptying(site)),
    ];
    const resets = [...overwrites, ...own, ...emptied, ...(cell.owner ? (this.makers.get(cell.owner) ?? []) : [])];
    const lasts = readers.length > 0 && (!cell.owner || (this.mayLast(cell.owner) && !this.isShortLived(cell.owner)));
    // What is emptied and then filled again is left full.
    const isFinal = ({ fn, index }: Value): boolean =>
      !sites.some((site) => site.fn === fn && site.index > index && !emptied.includes(site));
    const scope = cell.owner ? undefined : cell.fn;
    const exposed = lasts && this.turns.exposure(resets, new Set(emptied.filter(isFinal)), scope);
    // State that a framework keeps between renders or reruns is there whenever it is read.
    const rendered = cell.name.includes('.') || changes.some((change) => linker.state.has(change));
    const hosted = rendered || (!!cell.owner && linker.containers.has(cell.owner));
    const isWiped = this.wiped(cell, sites, hosted && !rendered ? emptied.map(whereWritten) : []);
    // A read that only lets the place be added to takes nothing out of it.
    const adds = ({ fn, line }: Value): boolean =>
      !this.turns.asking.has(fn) && changes.some((change) => change.fn === fn && change.line === line);
    const isLater = (read: Value): boolean =>
      (hosted || (!!exposed && !(emptied.length > 0 && adds(read)) && exposed(read))) && !isWiped(read);
    const later = exposed ? readers.filter((node) => isLater(mutations.siteOf(graph.value(node)))) : [];
    const reads = [later, readers, all].find(({ length }) => length > 0) ?? [];
    const name = cell.owner ? `${cell.owner.def.name}.${cell.name}` : cell.name;
    const traits = { cell, emptied: emptied.length > 0, fleeting: later.length === 0 };
    const store = { name, medium: 'variable', lifetime: 'session', reads, ...traits } as const;
    const grown = changes.filter((change) => !overwrites.includes(change) && !this.replacesField(change));
    const nodes = (values: Value[]): number[] => unique(values).flatMap((value) => graph.nodes(value));
    // A field that is only ever set is judged as its own cell, not by what grows beside it.
    const kept = changes.filter((change) => !this.replacesField(change));
    return [
      grown.length > 0 ? { ...store, writes: nodes(kept) } : { ...store, writes: nodes(changes), replaced: true },
    ];
  }

  /** Gives a test of whether each run empties the place before a read, or else each field that the read takes of it. */
  private wiped(cell: Cell, changes: Value[], whole: Value[]): (read: Value) => boolean {
    const { mutations } = this.network;
    const fields = changes.filter(
      (site) => site.op === 'store' && isEmptying(site) && mutations.placesOf(site.inputs[0] ?? site).includes(cell),
    );
    if (fields.length + whole.length === 0) return () => false;
    const follows = memo((field: string) =>
      this.turns.following([...whole, ...fields.filter(({ name }) => name && name === field)]),
    );
    return (read) => {
      const users = read.fn.values.filter(({ inputs }) => inputs.includes(read));
      return users.length > 0 && users.every(({ op, name }) => follows(op === 'member' ? name : '')(read));
    };
  }

  private readonly isShortLived = memo((owner: Class): boolean =>
    this.network.effects.all('handler').some(({ site, library }) => {
      const { isShortLived } = pluginOf(library);
      const { module } = site.fn;
      const isWithin = isShortLived && site.line >= owner.def.line && site.end <= owner.def.end;
      return isWithin && [...owner.methods.values()][0]?.[0]?.module === module && isShortLived(this.network, owner);
    }),
  );

  /** An object that is only handed from call to call ends with them. It lasts if some lasting place can hold it. */
  private mayLast(one: Class): boolean {
    const { linker, effects, live, mutations } = this.network;
    const classesIn = (holder: Cell): Class[] =>
      linker.things(holder).flatMap((thing) => (thing.kind === 'instance' ? linker.classes.family(thing) : []));
    const isOpen = (fn: Fn): boolean =>
      !fn.parent || fn.unit.functions.some((inner) => inner !== fn && this.turns.isRoot(inner));
    if (!this.lasting) {
      const looping = new Set(this.turns.loops.values());
      // A queue hands each item on, and keeps none.
      const queues = new Set(
        effects
          .all('publish')
          .flatMap(({ site, rule }) => selectWritten(site, rule.key).flatMap((key) => mutations.placesOf(key))),
      );
      const outlives = (variable: Cell): boolean =>
        (isOpen(variable.fn) && (!variable.fn.parent || variable.shared)) ||
        (looping.has(variable.fn) &&
          !(variable.writes.length > 0 && variable.writes.every((write) => this.turns.loopAround(write))));
      const variables = [...live.functions].flatMap((fn) =>
        isOpen(fn) || looping.has(fn)
          ? [...fn.variables.values()].filter((one) => outlives(one) && !queues.has(one) && !isBorrowed(one))
          : [],
      );
      const called = linker.classes.all.filter(
        (some) => effects.isService(some) || [...some.methods.values()].flat().some((fn) => live.entries.found.has(fn)),
      );
      const held = [...variables, ...[...linker.state.values()].flat()].flatMap(classesIn);
      this.lasting = closure([...called, ...held], ({ fields }) => [...fields.values()].flatMap(classesIn));
    }
    return this.lasting.has(one);
  }

  private lasting: Set<Class> | undefined;

  /** Whether the change only sets a named field of the object, as `ref.current = x` does. */
  private replacesField(change: Value): boolean {
    const site = this.network.mutations.siteOf(change);
    return (
      site.op === 'store' &&
      site.name !== '' &&
      !this.mentions(site, (value) => value.op === 'member' && value.name === site.name)
    );
  }

  /** Whether an assignment builds on what the place held, as `log = log + line` does. */
  private builds(change: Value, cell: Cell): boolean {
    const { mutations, linker } = this.network;
    if (linker.state.has(change) && linker.linksAt(change).length > 0) return true;
    const reads = (value: Value): boolean =>
      value.op === 'read' || value.op === 'member' || value.op === 'bind'
        ? mutations.placesOf(value).includes(cell) || (value.name === cell.name && value.op !== 'member')
        : false;
    return this.mentions(change, reads);
  }

  private mentions(change: Value, test: (value: Value) => boolean): boolean {
    const given = change.op === 'bind' || change.op === 'write' ? change.inputs : change.inputs.slice(1);
    return [...closure(given, (value) => (value.op === 'caught' ? [] : value.inputs), 80)].some(test);
  }

  /** The variables that are set before a loop and added to inside it. */
  private ofLoop(loop: Loop, values: Value[]): Keeper[] {
    const { graph, mutations, effects } = this.network;
    const stores: Keeper[] = [];
    // What is noted on each sample belongs to that sample.
    const samples = closure(
      loop.over ? [loop.over] : [],
      ({ op, inputs }) => (op === 'list' || op === 'record' ? [] : inputs),
      40,
    );
    const nodes = (found: Value[]): number[] => found.flatMap((value) => graph.nodes(value));
    const cleared = new Set(
      values
        .filter((call) => call.loop === loop && call.op === 'call' && !call.guard && effects.builtin(call) === 'clear')
        .map(receiverOf),
    );
    for (const value of values) {
      if (!value.name || value.name.includes('%') || (value.op !== 'bind' && value.op !== 'merge')) continue;
      const isHead = value.op === 'merge' && value.loop === loop && value.line === loop.line;
      if (!isHead && (value.index > loop.first || value.name === 'self' || value.variable?.shared)) continue;
      if (cleared.has(value) || samples.has(value)) continue;
      const added = (mutations.ofLocal.get(value) ?? []).filter((change) => {
        const site = mutations.siteOf(change);
        return within(site, loop) && !isOfSample(site, loop);
      });
      const assigned = isHead
        ? [
            ...closure(value.inputs.slice(1), (input) => (input.op === 'merge' && input !== value ? input.inputs : [])),
          ].filter(({ op }) => op === 'bind')
        : [];
      if (added.length + assigned.length === 0 || value.fn.variables.get(value.name)?.writes.some(isCounter)) continue;
      const grown =
        added.some((change) => !this.replacesField(change)) ||
        assigned.some((bind) => this.mentions(bind, (input) => input === value));
      // A change is read where it is made, since every later use sees it.
      const reads = nodes([...(isHead ? [value] : []), ...added]);
      stores.push({
        name: value.name,
        medium: 'variable',
        lifetime: 'session',
        writes: nodes([...added, ...assigned]),
        reads,
        replaced: !grown,
        cell: value.fn.variables.get(value.name),
        fleeting: !this.turns.loops.has(loop),
      });
    }
    return stores;
  }
}

/** A field that its class neither declares nor sets, but is given by code that took some other object for it. */
const isStray = ({ owner, name, writes }: Cell): boolean =>
  !!owner &&
  !owner.def.fields.some((field) => field.name === name) &&
  !writes.some(({ fn }) => fn.method?.owner === owner);

function covers(others: Keeper[], store: Keeper): boolean {
  const able = others.filter(
    ({ replaced, fleeting }) => (!replaced || store.replaced) && (!fleeting || store.fleeting),
  );
  return (['reads', 'writes'] as const).every((side) => {
    const nodes = new Set(able.flatMap((other) => other[side]));
    return store[side].every((node) => nodes.has(node));
  });
}

/** Whether a store fills the slot of this very round, as `results[i] = …` does. */
function isOfSample({ op, inputs: [, , key] }: Value, { each }: Loop): boolean {
  return op === 'store' && !!key && origin(key) === each;
}

/** Each function that fills the place empties it afterwards, as with a note of the job in hand. */
function isBorrowed({ writes }: Cell): boolean {
  const all = writes.filter(({ op }) => op === 'write');
  const fills = all.filter((one) => !isEmptying(one));
  const undoes = (fill: Value, other: Value): boolean =>
    other.fn === fill.fn && other.index > fill.index && other.guard === fill.guard && isEmptying(other);
  return fills.length > 0 && fills.every((fill) => all.some((other) => undoes(fill, other)));
}

/** A place that is ever set to a number or a truth value holds no content. */
function isCounter(write: Value): boolean {
  const literal = write.inputs[write.op === 'store' ? 1 : 0]?.literal;
  return typeof literal === 'number' || typeof literal === 'boolean';
}

/** The stores that a container's setter stands for are made late, so only their values tell the order. */
function whereWritten(reset: Value): Value {
  const given = reset.inputs[1];
  return given?.fn === reset.fn && given.guard === reset.guard && given === origin(given) ? given : reset;
}

function isEmptying(change: Value): boolean {
  const given = change.inputs[change.op === 'write' ? 0 : 1];
  const source = given && origin(given);
  return (
    !!source &&
    (source.op === 'literal' || ((source.op === 'list' || source.op === 'record') && source.inputs.length === 0))
  );
}

/** Whether a call such as `chats.set(id, [])` is sure to start a conversation's entry anew. */
function emptiesOwnEntry({ inputs: [, key, given], guard }: Value): boolean {
  return !guard && !!key && origin(key).op !== 'literal' && given?.op === 'list' && given.inputs.length === 0;
}
