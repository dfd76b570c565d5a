import { assign, block, closure, declare, lines, literal, member, record, variable } from '../build.ts';
import type { Argument, ClassDef, Expr, Field, FunctionDef, Lines, Stmt, TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';
import type { Scope } from './scope.ts';

export interface Annotation extends Lines {
  name: string;
  args: Argument[];
}

export interface Method {
  def: FunctionDef;
  annotations: Annotation[];
  /** It has no body, so that a framework may supply one. */
  abstract: boolean;
}

/** A class as it is written, before frameworks have had their say. */
export interface Draft extends Lines {
  name: string;
  /** The top-level variable that holds it. */
  variable: string;
  annotations: Annotation[];
  /** Each base, followed by its type arguments. */
  bases: TypeNames[];
  fields: (Field & { annotations?: Annotation[] })[];
  methods: Method[];
  singleton?: boolean;
}

/** The scope of a class's body. Nested classes move to the top level, under names such as `Outer$Inner`. */
export function classScope(outer: Scope, owner: string, members: string[], nested: string[]): Scope {
  const scope = outer.inner({ owner, receiver: undefined });
  for (const name of members) scope.define(name, { memberOf: owner });
  for (const name of nested) scope.define(name, { variable: `${owner}$${name}` });
  return scope;
}

export function variableOf(node: Node, name: string, scope: Scope): string {
  const known = scope.find(node, name);
  return known?.kind === 'name' ? known.name : name;
}

export function declaration(def: ClassDef, held: string): Stmt[] {
  const at = { line: def.line, end: def.line };
  const outer = held.slice(0, Math.max(0, held.lastIndexOf('$')));
  return [
    declare(at, variable(at, held), { kind: 'class', class: def, ...lines(def) }),
    ...(outer ? [assign(at, member(at, variable(at, outer), def.name), variable(at, held))] : []),
  ];
}

/** An initialiser block runs among the fields' initial values. */
export function initialiser(node: Node, body: Stmt[]): Field {
  return { name: `init%${node.from}`, value: block(node, body, literal(node, null)), ...lines(node) };
}

/** An anonymous class is a record of closures, so that its methods still see the object around it. */
export function anonymous(at: Lines, setup: Stmt[], methods: FunctionDef[]): Expr {
  const entries = methods.map((def) => ({ key: def.name, value: closure(def) }));
  return setup.length > 0 ? block(at, setup, record(at, entries)) : record(at, entries);
}
