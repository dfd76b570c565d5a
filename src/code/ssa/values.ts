import { append, NONE } from '../../core/index.ts';
import type { ClassDef, FunctionDef, Lines, Literal, Module } from '../ir.ts';

/**
 * - `bind` names its input; `read` and `write` use a variable of an enclosing function or module
 * - `member` has the object as input; `element` has the container and perhaps a computed key
 * - `store` has the object, the value and perhaps a computed key
 * - `call` has the callee, then the arguments
 * - `slot` stands for a place, not an expression; `mutation` is a value after something was added to it
 */
export type Op =
  | 'literal'
  | 'param'
  | 'self'
  | 'super'
  | 'bind'
  | 'read'
  | 'write'
  | 'import'
  | 'member'
  | 'element'
  | 'store'
  | 'call'
  | 'text'
  | 'operation'
  | 'merge'
  | 'list'
  | 'record'
  | 'function'
  | 'class'
  | 'cast'
  | 'return'
  | 'throw'
  | 'caught'
  | 'slot'
  | 'mutation';

/** Labels of arguments and entries that are spread, or whose key is computed. */
export const SPREAD_LIST = '*';
export const SPREAD_RECORD = '**';
export const COMPUTED = '[]';
/** The name of the cast that a `with` statement makes. */
export const ENTERED = '%entered';

/** A condition that must hold for code to run. */
export interface Guard {
  parent: Guard | undefined;
  /** For an error handler, the `caught` value. */
  test: Value;
  when: boolean;
  /** Set where the code merely follows a branch that left in this way. */
  after?: 'throw' | 'jump';
}

export interface Loop extends Lines {
  parent: Loop | undefined;
  /** The range of `Value.index` that it covers. */
  first: number;
  last: number;
  over: Value | undefined;
  each: Value | undefined;
}

/** One definition in static single assignment form. It is fixed once its function is compiled. */
export class Value {
  /** The member, variable, operator or imported name. */
  readonly name: string = '';
  readonly literal: Literal = null;
  /** Of a call's arguments or a record's entries. A cast leaves out the fields of these names. */
  readonly labels: readonly (string | undefined)[] = NONE;
  /** The declared types, as values to resolve. */
  readonly types: readonly Value[] = NONE;
  /** The variable of its own file that it reads, writes or stands for. Fields and imports are the linker's to find. */
  readonly variable: Cell | undefined = undefined;
  readonly definition: Fn | Class | undefined = undefined;
  /** For a call that is a decorator, what it decorates. */
  readonly decorates: Value | undefined = undefined;
  /** A member that was written `x["name"]`, so the object may be a container. */
  readonly keyed: boolean = false;
  /** Whether anything takes it as an input. */
  readonly used: boolean = false;
  readonly guard: Guard | undefined = undefined;
  readonly loop: Loop | undefined = undefined;
  /** Unique among the values and cells of a program, so that later stages can keep tables of what they learn. */
  readonly id: number;
  /** Its place in its unit. Within a function, this is the order of evaluation. */
  readonly index: number;
  readonly line: number;
  readonly end: number;

  constructor(
    readonly op: Op,
    readonly fn: Fn,
    at: Lines,
    readonly inputs: readonly Value[],
  ) {
    this.id = ++fn.numbering.last;
    this.line = at.line;
    this.end = at.end;
    this.index = fn.unit.values.push(this) - 1;
    for (const input of inputs) (input as { used: boolean }).used = true;
  }
}

/** Completes a value while its function is being compiled. Nothing outside this folder changes one. */
export const settle = (value: Value, traits: Partial<Value>): Value => Object.assign(value, traits);

/** A value that no expression gave, for an effect of the one at `site`. */
export function derived(
  op: Op,
  site: Value,
  inputs: readonly Value[],
  traits: Partial<Pick<Value, 'name' | 'labels'>>,
): Value {
  return settle(new Value(op, site.fn, site, inputs), { ...traits, guard: site.guard, loop: site.loop });
}

/** A variable or a field. What it starts with is kept apart from what is put in later, since only that can be memory. */
export class Cell {
  /** The assignments by its own function or, for a field, all stores. */
  writes: readonly Value[] = NONE;
  /** Whether code outside its own function uses it. */
  shared = false;
  /** The list of just this cell, for all that use no other. */
  readonly alone: readonly Cell[] = [this];
  readonly id: number;
  private slots: [Value, Value] | undefined;

  constructor(
    readonly name: string,
    readonly fn: Fn,
    readonly at: Lines,
    readonly owner?: Class,
  ) {
    this.id = ++fn.numbering.last;
  }

  get initial(): Value {
    return this.both()[0];
  }

  get changed(): Value {
    return this.both()[1];
  }

  private both(): [Value, Value] {
    this.slots ??= [this.slot(), this.slot()];
    return this.slots;
  }

  private slot(): Value {
    return settle(new Value('slot', this.fn, this.at, NONE), { name: this.name, variable: this });
  }
}

/** A top-level function with the closures inside it, or a module's body. It is copied as a whole for each context. */
export interface Unit {
  root: Fn;
  values: Value[];
  functions: Fn[];
}

/** The last id that was given in a program. */
export interface Numbering {
  last: number;
}

export class Fn {
  readonly kind = 'function';
  /** The enclosing function; none for a module's body. */
  readonly parent: Fn | undefined;
  readonly numbering: Numbering;
  readonly unit: Unit;
  readonly variables = new Map<string, Cell>();
  /** Empty until the function is compiled, which happens only once something can call it. */
  readonly values: Value[] = [];
  readonly params: Value[] = [];
  readonly loops: Loop[] = [];
  readonly result: Value;
  self: Value | undefined;

  constructor(
    readonly def: FunctionDef,
    readonly module: Module,
    /** The enclosing function or, for a module's body, the program's numbering. */
    within: Fn | Numbering,
    /** The class of which it is a method. */
    public owner?: Class,
    /** It is a unit of its own, even inside another function. */
    alone = !!owner,
  ) {
    const parent = within instanceof Fn ? within : undefined;
    this.parent = parent;
    this.numbering = within instanceof Fn ? within.numbering : within;
    this.unit = parent?.parent && !alone ? parent.unit : { root: this, values: [], functions: [] };
    this.unit.functions.push(this);
    this.result = new Value('slot', this, { line: def.line, end: def.line }, []);
  }

  /** As a reader would name it: `Agent.reply`. A nameless closure goes by its function. */
  get symbol(): string {
    if (!this.parent) return '';
    if (this.owner) return this.def.name ? `${this.owner.def.name}.${this.def.name}` : this.owner.def.name;
    return this.def.name || this.parent.symbol;
  }

  /** The nearest method, this one included. */
  get method(): Fn | undefined {
    return this.owner ? this : this.parent?.method;
  }
}

export class Class {
  readonly kind = 'class';
  readonly methods = new Map<string, Fn[]>();
  readonly fields = new Map<string, Cell>();
  private readonly awaited = new Map<string, ((cell: Cell) => void)[]>();
  readonly bases: Class[] = [];
  readonly subclasses: Class[] = [];
  /** Sets the fields that are declared with a value or a type. */
  readonly initialiser: Fn;

  constructor(
    readonly def: ClassDef,
    readonly fn: Fn,
  ) {
    for (const method of def.methods) this.add(new Fn(method, fn.module, fn, this));
    const body = def.fields.map(({ name, value, types, line, end }) => ({
      kind: 'assign' as const,
      target: { kind: 'member' as const, object: { kind: 'self' as const, line, end }, name, line, end },
      value,
      types,
      line,
      end,
    }));
    this.initialiser = new Fn({ name: '', parameters: [], body, line: def.line, end: def.end }, fn.module, fn, this);
  }

  add(method: Fn): void {
    const name = method.def.form === 'constructor' ? CONSTRUCTOR : method.def.name;
    this.methods.set(name, [...(this.methods.get(name) ?? []), method]);
  }

  /** Calls back once something has made the field, which for most members of a large family of classes is never. */
  whenField(name: string, found: (cell: Cell) => void): void {
    const cell = this.fields.get(name);
    if (cell) found(cell);
    else append(this.awaited, name, found);
  }

  field(name: string): Cell {
    let cell = this.fields.get(name);
    if (!cell) {
      const line = this.def.fields.find((field) => field.name === name)?.line ?? this.def.line;
      cell = new Cell(name, this.initialiser, { line, end: line }, this);
      this.fields.set(name, cell);
      for (const found of this.awaited.get(name) ?? []) found(cell);
      this.awaited.delete(name);
    }
    return cell;
  }
}

export const CONSTRUCTOR = '<new>';

/** The variable under which a module offers `name`. */
export const exportName = (name: string): string => `export ${name}`;

/** Looks through names and casts, to the expression that gave the value. */
export function origin(value: Value): Value {
  let current = value;
  while ((current.op === 'bind' || current.op === 'cast') && current.inputs[0]) current = current.inputs[0];
  return current;
}

/** The object on which a call is made, if it is a method call. */
export function receiverOf(call: Value): Value | undefined {
  const callee = call.inputs[0];
  return callee?.op === 'member' ? callee.inputs[0] : undefined;
}

/** The names along `a.b().c`, as written. */
export function chainOf(value: Value, limit = 6): string[] {
  const names: string[] = [];
  for (let at: Value | undefined = value; at && names.length < limit; ) {
    if (at.name && at.op !== 'operation') names.unshift(at.name);
    at = at.op === 'member' || at.op === 'call' || at.op === 'element' || at.op === 'cast' ? at.inputs[0] : undefined;
  }
  return names;
}

export function* guardsOf(value: Value): Generator<Guard> {
  for (let guard = value.guard; guard; guard = guard.parent) yield guard;
}

export const within = (value: Value, loop: Loop): boolean => value.index >= loop.first && value.index <= loop.last;

/** The parameter that a value merely names, in its own function or an enclosing one. */
export function parameterOf(value: Value): Value | undefined {
  const source = origin(value.op === 'read' ? (value.variable?.writes[0] ?? value) : value);
  return source.op === 'param' ? source : undefined;
}
