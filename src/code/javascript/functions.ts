import * as ir from '../build.ts';
import type { Expr, FunctionDef, Parameter, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { target } from './assignments.ts';
import { isResolver } from './callbacks.ts';
import type { Scope } from './scope.ts';
import { typeNames } from './types.ts';

export function functionValue(node: Node, scope: Scope): Expr {
  return ir.closure(functionDef(node, scope));
}

export function functionDef(node: Node, outer: Scope): FunctionDef {
  const scope = outer.with({ breaks: undefined });
  const prologue: Stmt[] = [];
  const given = node.field('parameters')?.children ?? node.fields('parameter');
  const parameters = given.flatMap((one) => parameter(one, prologue, scope));
  const code = node.field('body');
  const body =
    code && code.type !== 'statement_block' ? [ir.give(code, returned(code, scope))] : scope.statements(code?.children);
  const name = node.field('name');
  const lowered: FunctionDef = {
    name: name?.type.endsWith('identifier') ? name.text : '',
    parameters,
    body: prologue.concat(body),
    ...ir.lines(node),
  };
  const returns = typeNames(node.field('return_type'));
  if (returns) lowered.returns = returns;
  if (node.has('get')) lowered.form = 'getter';
  if (node.has('set')) lowered.name = ir.setterName(lowered.name);
  return documented(lowered, node);
}

/** A returned array is usually taken apart by position, so it is a tuple unless a spread shifts the positions. */
export function returned(node: Node, scope: Scope): Expr {
  const value = scope.expression(node);
  // `() => resolve(text)` hands the text to the promise, and gives nothing itself.
  if (value.kind === 'call' && isResolver(value.callee, scope))
    return ir.block(node, [ir.evaluate(value)], ir.literal(node, null));
  let array: Node | undefined = node;
  while (array && array.type !== 'array' && value.kind === 'list') array = array.children[0];
  if (value.kind !== 'list' || value.items.length === 0 || array?.child('spread_element')) return value;
  // Objects that are written out one after another, such as tools, are searched and not taken apart.
  if (value.items.every(({ kind }) => kind === 'record')) return value;
  return { ...value, kind: 'tuple' };
}

/** Adds the doc comment that stands before the node, if there is one. */
export function documented<T extends { doc?: string }>(definition: T, node: Node): T {
  if (node.comment?.startsWith('/**')) {
    definition.doc ??= node.comment
      .slice(3, -2)
      .replace(/^[ \t]*\* ?/gm, '')
      .trim();
  }
  return definition;
}

/** `constructor(private db: Db)` also declares and sets a field. */
export function isParameterProperty(node: Node): boolean {
  return node.has('readonly') || node.child('accessibility_modifier') !== undefined;
}

function parameter(node: Node, prologue: Stmt[], scope: Scope): Parameter[] {
  const pattern = node.field('pattern') ?? node.field('left') ?? node;
  if (pattern.type === 'this') return [];
  const written = target(pattern, scope);
  const name = written.kind === 'name' ? written.name : ir.madeUpName(node, 'argument');
  const lowered: Parameter = { name };
  const types = typeNames(node.field('type'));
  const fallback = node.field('value') ?? node.field('right');
  if (types) lowered.types = types;
  if (fallback) lowered.fallback = scope.expression(fallback);
  if (pattern.type === 'rest_pattern') lowered.rest = 'list';
  if (written.kind === 'pattern') prologue.push(ir.declare(node, written, ir.variable(node, name)));
  if (isParameterProperty(node)) {
    const field = ir.member(node, ir.self(node), name);
    prologue.push(ir.assign(node, field, ir.variable(node, name)));
  }
  return [lowered];
}
