import type { Stmt, Target } from '../ir.ts';
import { Builder, type ImplicitMember } from './builder.ts';
import { Expressions } from './expressions.ts';
import { exportName, type Fn, type Loop, settle, type Value } from './values.ts';

type Of<Kind> = Extract<Stmt, { kind: Kind }>;

/** How a block ended, if it did not run on. */
type Exit = 'throw' | 'jump' | undefined;

/** The name of an `import` value that binds every member. */
export const EVERYTHING = '*';

/** Turns a function's statements into values, each assigned once. Code after a `return` is left out. */
export function compile(fn: Fn, implicitMember: ImplicitMember): void {
  new Statements(new Builder(fn, implicitMember)).function();
}

class Statements {
  private readonly expressions: Expressions;
  /** For each open loop, the merge at its head of each variable that it assigns. */
  private readonly heads: Map<string, Value>[] = [];

  constructor(private readonly builder: Builder) {
    this.expressions = new Expressions(builder, (body) => this.block(body));
  }

  function(): void {
    const { builder } = this;
    const { fn } = builder;
    const at = { line: fn.def.line, end: fn.def.line };
    settle(fn.result, { types: builder.types(fn.def.returns, at) });
    if (fn.owner) {
      fn.self = builder.emit('self', at, [], 'self');
      builder.write('self', fn.self, at, true);
    }
    for (const parameter of fn.def.parameters) {
      const types = builder.types(parameter.types, at);
      const fallback = parameter.fallback ? [this.expressions.compile(parameter.fallback)] : [];
      const param = settle(builder.emit('param', at, fallback, parameter.name), { types });
      fn.params.push(param);
      builder.write(parameter.name, param, at, true);
    }
    this.block(fn.def.body);
    builder.finish();
  }

  private block(body: Stmt[]): Exit {
    const { guard } = this.builder;
    const hoisted = (stmt: Stmt): boolean => stmt.kind === 'assign' && stmt.hoisted === true;
    let exit: Exit;
    for (const stmt of body) if (hoisted(stmt)) this.statement(stmt);
    for (const stmt of body) {
      exit = hoisted(stmt) ? undefined : this.statement(stmt);
      if (exit) break;
    }
    this.builder.guard = guard;
    return exit;
  }

  private statement(stmt: Stmt): Exit {
    const { builder, expressions } = this;
    switch (stmt.kind) {
      case 'expression':
        expressions.compile(stmt.value);
        return undefined;
      case 'assign': {
        const types = builder.types(stmt.types, stmt);
        const written = expressions.assign(
          stmt.target,
          stmt.value && expressions.compile(stmt.value),
          stmt,
          !!stmt.declare,
        );
        if (written) settle(written, { types });
        return undefined;
      }
      case 'return':
        builder.emit('return', stmt, stmt.value ? [expressions.compile(stmt.value)] : []);
        return stmt.continues ? undefined : 'jump';
      case 'throw':
        builder.emit('throw', stmt, stmt.value ? [expressions.compile(stmt.value)] : []);
        return 'throw';
      case 'if':
        return this.if(stmt);
      case 'loop':
        return this.loop(stmt);
      case 'break':
      case 'continue':
        this.backToHead();
        return 'jump';
      case 'try':
        return this.try(stmt);
      case 'import': {
        const value = builder.emit('import', stmt, [], stmt.all ? EVERYTHING : stmt.name);
        settle(value, { literal: stmt.specifier });
        if (stmt.local) builder.write(stmt.exported ? exportName(stmt.local) : stmt.local, value, stmt, true);
        return undefined;
      }
      case 'export':
        builder.write(
          exportName(stmt.name),
          expressions.compile(stmt.value),
          { line: stmt.line, end: stmt.line },
          true,
        );
        return undefined;
    }
  }

  private if(stmt: Of<'if'>): Exit {
    const { builder } = this;
    const test = settle(this.expressions.compile(stmt.test), { used: true });
    const parent = builder.guard;
    const exits: Exit[] = [];
    const branches = [stmt.yes, stmt.no].map((body, position) =>
      builder.branch(() => {
        builder.guard = { parent, test, when: position === 0 };
        exits.push(this.block(body));
      }),
    );
    const [yes, no] = exits;
    const after = yes ?? no;
    builder.guard = after ? { parent, test, when: !yes, after } : parent;
    builder.join(
      branches.filter((_, position) => !exits[position]),
      { line: stmt.line, end: stmt.line },
    );
    return yes && no ? 'jump' : undefined;
  }

  /** A variable's merge at the head also serves after the loop, so `break` and `continue` are treated alike. */
  private loop(stmt: Of<'loop'>): Exit {
    const { builder, expressions } = this;
    const at = { line: stmt.line, end: stmt.line };
    const over = stmt.over && expressions.compile(stmt.over);
    const first = builder.fn.unit.values.length;
    const loop: Loop = { ...at, parent: builder.loop, first, last: first, over, each: undefined };
    builder.fn.loops.push(loop);
    builder.loop = loop;
    const head = new Map<string, Value>();
    for (const name of assignedIn(stmt.body, new Set())) {
      const before = builder.peek(name);
      if (!before) continue;
      const merge = builder.emit('merge', at, [before], name);
      head.set(name, merge);
      builder.set(name, merge);
    }
    this.heads.push(head);
    if (stmt.test) settle(expressions.compile(stmt.test), { used: true });
    if (over) {
      loop.each = builder.emit('element', at, [over]);
      if (stmt.each) expressions.assign(stmt.each, loop.each, at, true);
    }
    if (!this.block(stmt.body)) this.backToHead();
    this.heads.pop();
    for (const [name, merge] of head) builder.set(name, merge);
    loop.last = builder.fn.unit.values.length - 1;
    builder.loop = loop.parent;
    return undefined;
  }

  private backToHead(): void {
    for (const [name, merge] of this.heads.at(-1) ?? []) {
      const value = this.builder.peek(name);
      if (value && value !== merge && !merge.inputs.includes(value))
        settle(merge, { inputs: [...merge.inputs, value] });
    }
  }

  private try(stmt: Of<'try'>): Exit {
    const { builder } = this;
    const parent = builder.guard;
    const at = { line: stmt.line, end: stmt.line };
    const attempted: Value[] = [];
    const exits: Exit[] = [];
    builder.attempts.push(attempted);
    const body = builder.branch(() => exits.push(this.block(stmt.body)));
    builder.attempts.pop();
    const handlers = stmt.handlers.map((handler) =>
      builder.branch(() => {
        builder.join([body, new Map()], at);
        const head = { line: handler.line, end: handler.line };
        const types = builder.types(handler.types, head);
        const caught = builder.emit('caught', head, [], handler.name);
        // Not through `emit`: being in a `try` is no use of a call's result.
        settle(caught, { inputs: [...attempted], types });
        builder.guard = { parent, test: caught, when: true };
        if (handler.name) builder.write(handler.name, caught, head, true);
        exits.push(this.block(handler.body));
        builder.guard = parent;
      }),
    );
    const open = [body, ...handlers].filter((_, position) => !exits[position]);
    // What follows may be a `finally` block, which runs however the body ended.
    builder.join(open.length > 0 ? open : [body], at);
    return undefined;
  }
}

function assignedIn(body: Stmt[], names: Set<string>): Set<string> {
  const add = (target: Target): void => {
    if (target.kind === 'name') names.add(target.name);
    else if (target.kind === 'pattern') for (const part of target.parts) add(part.target);
  };
  for (const stmt of body) {
    if (stmt.kind === 'assign') add(stmt.target);
    else if (stmt.kind === 'if') assignedIn(stmt.no, assignedIn(stmt.yes, names));
    else if (stmt.kind === 'loop') assignedIn(stmt.body, names);
    else if (stmt.kind === 'try') for (const part of [stmt, ...stmt.handlers]) assignedIn(part.body, names);
    if ((stmt.kind === 'expression' || stmt.kind === 'assign') && stmt.value?.kind === 'block') {
      assignedIn(stmt.value.body, names);
    }
  }
  return names;
}
