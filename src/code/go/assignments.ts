import * as ir from '../build.ts';
import type { Expr, Pattern, Stmt, Target } from '../ir.ts';
import type { Node } from '../tree.ts';
import type { Scope } from './scope.ts';
import { evidentType, simpleName, typeName, typeNames } from './types.ts';

const ERROR_NAME = /^(e|\w?err\w*|\w+Err(or)?\d*)$/;
/** Standard packages whose functions end their results with an error. */
const FALLIBLE = /^(os|io|net|encoding|database|path)[./]/;
const PREPARES = /^Prepare(x|Context)?$/;
/** With two targets, these give a value and whether there was one. */
const COMMA_OK = /^(index_expression|type_assertion_expression|unary_expression)$/;

/** `=`, `:=`, `+=`, and the receive of a `select`. */
export function assignment(node: Node, scope: Scope): Stmt[] {
  const left = node.field('left')?.children ?? [];
  const right = node.field('right');
  const sources = right?.type === 'expression_list' ? right.children : right ? [right] : [];
  const declares = node.has(':=');
  const [target] = left;
  if (declares || node.has('=') || !target) return bind(node, left, sources, declares, scope);
  const operands = scope.expressions([target, ...sources]);
  return [ir.assign(node, place(target, scope), ir.operation(node, node.has('+=') ? 'add' : 'other', operands))];
}

/** One line of a `var` or `const`. */
export function specification(node: Node, scope: Scope): Stmt[] {
  const type = node.field('type');
  const types = typeNames(type, scope);
  const sources = node.field('value')?.children;
  const names = node.fields('name');
  // `var _ I = &T{}` only has the compiler check a type.
  if (type && names.every(({ text }) => text === '_')) return [];
  if (sources) {
    return bind(node, names, sources, true, scope).map((stmt) => (stmt.kind === 'assign' ? { ...stmt, types } : stmt));
  }
  const zero = type?.type === 'pointer_type' ? undefined : typeName(type, scope);
  return names.map((name) => ({
    kind: 'assign',
    target: ir.variable(name, scope.declare(name, simpleName(type))),
    value: zero ? { kind: 'record', entries: [], type: zero, ...ir.lines(node) } : undefined,
    declare: true,
    types,
    ...ir.lines(node),
  }));
}

/** What an assignment to the expression writes. `*p = x` changes what `p` points to, which its holders see. */
export function place(node: Node, scope: Scope): Expr {
  const value = scope.expression(node);
  return node.type === 'unary_expression' ? ir.lookup(node, value) : value;
}

function bind(node: Node, left: Node[], sources: Node[], declares: boolean, scope: Scope): Stmt[] {
  const values = scope.expressions(sources);
  const shown = sources.map((source) => evidentType(source, scope));
  const targets = left.map((part, at): Expr | undefined => {
    if (part.text === '_') return undefined;
    if (!declares || scope.names.has(part.text)) return place(part, scope);
    return ir.variable(part, scope.declare(part, shown[at]));
  });
  const put = (target: Target | undefined, value: Expr): Stmt => {
    if (!target) return ir.evaluate(value);
    const name = ir.nameOf(target);
    const mayChange = value.kind === 'literal' && scope.file.addressed.has(name?.split('%')[0] ?? '');
    const given = mayChange ? ir.operation(value, 'other', [value]) : ir.named(value, name);
    return (declares ? ir.declare : ir.assign)(node, target, given);
  };
  const [value] = values;
  if (!value) return [];
  if (targets.length <= 1) return [put(targets[0], value)];
  if (values.length > 1) {
    // All the values are computed before any is assigned, as in `a, b = b, a`.
    if (declares) return values.map((one, at) => put(targets[at], one));
    const held = values.map((one, at) => ({
      one,
      name: ir.variable(node, ir.madeUpName(sources[at] ?? node, 'value')),
    }));
    return [
      ...held.map(({ one, name }) => ir.declare(node, name, one)),
      ...held.map(({ name }, at) => put(targets[at], name)),
    ];
  }
  const last = left.at(-1)?.text ?? '';
  const callee = sources[0]?.field('function');
  const isFallible = FALLIBLE.test(scope.qualified(callee) ?? '') || PREPARES.test(callee?.field('field')?.text ?? '');
  const dropsError = last === '_' && isFallible;
  const hasStatus = dropsError || COMMA_OK.test(sources[0]?.type ?? '') || ERROR_NAME.test(last);
  if (!hasStatus) return [put(pattern(targets), value)];
  // An error tells how the call went, and holds none of its result.
  const status = targets.pop();
  const { setup, held } = ir.hold(node, value);
  return [
    ...setup,
    put(targets.length > 1 ? pattern(targets) : targets[0], held),
    put(status, ir.operation(node, 'compare', [held])),
  ];
}

function pattern(targets: (Expr | undefined)[]): Pattern {
  return { kind: 'pattern', parts: targets.flatMap((target, at) => (target ? [{ key: String(at), target }] : [])) };
}
