import { Class, derived, type Fn, origin, SPREAD_RECORD, type Value } from '../../code/index.ts';
import { append, closure, memo } from '../../core/index.ts';
import { selectWritten } from './arguments.ts';
import type { Match } from './externals.ts';
import type { Linker } from './linker.ts';
import { type Accessor, type Instance, Slot, type Table, type Thing } from './things.ts';

/** The one field of a container that holds a single value. */
const VALUE = 'value';

interface Container {
  match: Match<'container'>;
  state: Instance;
  get: Accessor;
  set: Accessor;
}

/**
 * Makes each state container the one object of a class of its own, and each call of its setter an assignment to that
 * object's fields. Later stages then see plain fields, and judge each by itself.
 */
export class Containers {
  private readonly owners = new Map<Thing, Container>();
  /** By project, the state that its containers make up together. */
  private readonly root = memo((_project: string) => new Slot());

  constructor(
    private readonly linker: Linker,
    /** Hands a made value to the rules that tell what it may be. */
    private readonly constrain: (value: Value) => void,
  ) {}

  declare(call: Value, match: Match<'container'>): void {
    const { solver } = this.linker;
    const { rule } = match;
    const container = this.open(call, match);
    const handle = solver.table();
    const offer = (names: string[], thing: Thing): void => {
      for (const name of names) solver.add(solver.field(handle, name), thing);
    };
    offer(rule.get, container.get);
    offer(rule.set, container.set);
    offer(rule.part, container.state);
    this.owners.set(handle, container);
    solver.add(call, handle);
    if (rule.callable) solver.add(call, container.get);
    for (const given of selectWritten(call, rule.creator ?? [])) this.create(call, given, container);
    for (const given of selectWritten(call, rule.reducers ?? [])) this.reduce(given, handle, container);
  }

  /** A function that is handed a container or, with none, means the whole state. */
  access(call: Value, match: Match<'access'>): void {
    const { solver, projectOf } = this.linker;
    const { of, gives, parts } = match.rule;
    if (!of) {
      const root = this.root(projectOf(call.fn.module));
      for (const part of selectWritten(call, parts ?? [])) solver.flow(part, root);
      if (parts) return;
      const state = this.made('slot', call, []);
      solver.flow(root, state);
      if (call.inputs[1]) this.hand(call, call.inputs[1], state);
      else solver.flow(root, call);
      return;
    }
    const use = (container: Container | undefined): void => {
      if (!container) return;
      if (gives === 'setter') solver.add(call, container.set);
      else if (gives === 'nothing') this.set(call, call.inputs[2], container);
      else this.linker.link(call, this.method(container, gives), 'call');
    };
    for (const given of selectWritten(call, of)) {
      solver.watch(given, (thing) => {
        use(this.owners.get(thing));
        // A store of the program's own passes some of a container's functions on.
        if (thing.kind === 'table' && !this.owners.has(thing))
          solver.watch(thing.all, (one) => use(this.owners.get(one)));
      });
    }
  }

  private open(call: Value, match: Match<'container'>): Container {
    const { classes, solver } = this.linker;
    const at = { line: call.line, end: call.line };
    const self = { kind: 'self', ...at } as const;
    const value = { kind: 'member', object: self, name: VALUE, ...at } as const;
    const setter = { kind: 'member', object: self, name: 'set%', ...at } as const;
    const results = { value, pair: { kind: 'tuple' as const, items: [value, setter], ...at } };
    const methods = Object.entries(results).map(([name, result]) => ({
      name: `${name}%`,
      parameters: [],
      body: [{ kind: 'return' as const, value: result, ...at }],
      hidden: true,
      ...at,
    }));
    const made = new Class({ name: nameOf(call), bases: [], fields: [], methods, singleton: true, ...at }, call.fn);
    classes.declare(made);
    this.linker.containers.add(made);
    const container: Container = {
      match,
      state: classes.instance(made, true),
      get: this.accessor(match, (site) => this.get(site, container)),
      set: this.accessor(match, (site) => this.set(site, site.inputs[1], container)),
    };
    solver.add(made.field('set%'), container.set);
    for (const one of [container.get, container.set]) this.owners.set(one, container);
    return container;
  }

  /** Its call is marked as the library's, so that nothing is guessed about it. */
  private accessor({ library }: Match<'container'>, run: (site: Value) => void): Accessor {
    const call = (site: Value): void => {
      append(this.linker.matches, site, { library, rule: { is: 'opaque', match: [] } });
      run(site);
    };
    return { kind: 'accessor', call };
  }

  private method({ state }: Container, name: string): Fn {
    return state.class.methods.get(`${name}%`)?.[0] as Fn;
  }

  private get(site: Value, container: Container): void {
    const [, selector] = site.inputs;
    if (selector) this.hand(site, selector, this.current(site, container));
    else if (container.match.rule.fields) this.linker.solver.add(site, container.state);
    else this.linker.link(site, this.method(container, 'value'), 'call');
  }

  private set(site: Value, given: Value | undefined, container: Container): void {
    if (!given) return;
    const current = this.current(site, container);
    if (origin(given).op !== 'function') this.assign(site, this.building(site, given, container), container);
    this.hand(site, given, current, (fn) => {
      for (const result of resultsOf(fn)) {
        // An updater builds on what was there, though it gets that as a parameter.
        const builds = !container.match.rule.fields && fn.params[0]?.used && fn.unit === site.fn.unit;
        this.assign(result, builds ? this.made('operation', result, [result, current], 'or') : result, container);
      }
    });
  }

  /** A new value that is made from a read of its own container is marked as building on what was there. */
  private building(site: Value, given: Value, container: Container): Value {
    if (container.match.rule.fields) return given;
    const inputs = [given];
    for (const part of closure([given], (value) => this.linker.firstOrigin(value).inputs, 40)) {
      this.linker.solver.watch(part, (thing) => {
        if (inputs.length === 1 && this.owners.get(thing) === container) inputs.push(this.current(site, container));
      });
    }
    return this.made('operation', site, inputs, 'or');
  }

  private assign(site: Value, given: Value, container: Container): void {
    const store = (name: string, value: Value): void =>
      void this.made('store', site, [this.holding(site, container.state), value], name);
    const source = origin(given);
    if (!container.match.rule.fields) store(VALUE, given);
    else if (source.op === 'merge' && !source.loop) for (const one of source.inputs) this.assign(site, one, container);
    else if (source.op === 'record') {
      source.inputs.forEach((value, at) => {
        const label = source.labels[at];
        if (label && label !== SPREAD_RECORD) store(label, value);
      });
    }
  }

  /** A creator gets the setter and the getter, and gives the first state, whose functions may come from other files. */
  private create(call: Value, given: Value, container: Container): void {
    const { solver } = this.linker;
    const args = [container.set, container.get].map((thing) => ({ value: this.holding(call, thing) }));
    this.linker.eachFunction(given, 0, (fn) => {
      this.linker.link(call, fn, 'escape', { args });
      this.eachField(fn.result, (name, slot) => solver.flow(slot, container.state.class.field(name)));
    });
  }

  /** Each reducer runs where its action is made, with the state and a record of the action's payload. */
  private reduce(reducers: Value, handle: Table, container: Container): void {
    const { solver } = this.linker;
    const actions = solver.table();
    solver.add(solver.field(handle, container.match.rule.actions ?? ''), actions);
    this.eachField(reducers, (name, slot) => {
      const action = this.accessor(container.match, (site) => {
        const payload = derived('record', site, site.inputs.slice(1, 2), { labels: ['payload'] });
        this.add(payload);
        const args = [this.current(site, container), payload].map((value) => ({ value }));
        this.linker.eachFunction(slot, 1, (fn) => {
          this.linker.link(site, fn, 'invoke', { args });
          this.assignResults(fn)(container);
        });
      });
      solver.add(solver.field(actions, name), action);
    });
  }

  private readonly assignResults = memo((fn: Fn) =>
    memo((container: Container) => resultsOf(fn).map((result) => this.assign(result, result, container))),
  );

  private eachField(record: Value, found: (name: string, slot: Slot) => void): void {
    const { solver } = this.linker;
    solver.watch(record, (table) => {
      if (table.kind !== 'table') return;
      const seen = new Set<string>();
      solver.watch(table.all, () => {
        for (const [name, slot] of table.fields) if (!seen.has(name) && seen.add(name)) found(name, slot);
      });
    });
  }

  private hand(site: Value, callback: Value, state: Value, linked?: (fn: Fn) => void): void {
    this.linker.eachFunction(callback, 0, (fn) => {
      this.linker.link(site, fn, 'invoke', { args: [{ value: state }], via: callback });
      linked?.(fn);
    });
  }

  private current(site: Value, { state, match }: Container): Value {
    const object = this.holding(site, state);
    return match.rule.fields ? object : this.made('member', site, [object], VALUE);
  }

  private holding(site: Value, thing: Thing): Value {
    const value = this.made('slot', site, []);
    this.linker.solver.add(value, thing);
    return value;
  }

  private made(op: Value['op'], site: Value, inputs: Value[], name = ''): Value {
    return this.add(derived(op, site, inputs, { name }));
  }

  private add(value: Value): Value {
    value.fn.values.push(value);
    // A function that still waits has all its values looked at in its turn.
    if (!this.linker.waiting.includes(value.fn)) this.constrain(value);
    return value;
  }
}

const resultsOf = (fn: Fn): Value[] => fn.values.flatMap(({ op, inputs }) => (op === 'return' ? inputs : []));

/** The variable that takes the container, or else the function that makes it. */
function nameOf(call: Value): string {
  const named = call.fn.values.find(
    (value) => value.op === 'bind' && origin(value) === call && !value.name.includes('%'),
  );
  return named?.name ?? (call.fn.symbol || 'store');
}
