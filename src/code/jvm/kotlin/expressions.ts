import * as ir from '../../build.ts';
import { decodeEscapes } from '../../escapes.ts';
import type { Expr, Lines } from '../../ir.ts';
import type { Node } from '../../tree.ts';
import { property } from '../idioms.ts';
import { pathOf, relocated, type Scope } from '../scope.ts';
import { calling } from './calls.ts';
import { functionOf, objectLiteral } from './declarations.ts';
import { lambda, resultOf } from './lambdas.ts';
import { isHolder, lastName, nameIn } from './source.ts';
import { preferencesOf } from './state.ts';

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
/** Functions of the standard library that a builder's receiver does not take over. */
const GLOBAL =
  /^([A-Z]|\w+Of(NotNull)?$|empty(List|Map|Set)$|print(ln)?$|read(ln\w*|Line)$|delay$|(require|check)NotNull$)/;
const POSTFIX = /^(call|navigation|index)_expression$/;

/** Negations that have been moved out to where they belong. */
const moved = new WeakSet<Node>();

export function expression(node: Node, scope: Scope): Expr {
  const negation = misplacedNegation(node);
  if (negation) {
    moved.add(negation);
    return ir.operation(node, 'not', [scope.expression(node)]);
  }
  const [first, second, third] = node.children;
  const lower = (part: Node | undefined): Expr => scope.expression(part);
  switch (node.type) {
    case 'identifier':
      return identifier(node, nameIn(node), scope);
    case 'this_expression':
      if (first) return scope.find(node, node.text) ?? ir.self(node);
      return scope.receiver ? relocated(scope.receiver, node) : ir.self(node);
    case 'super_expression':
      return { kind: 'super', ...ir.lines(node) };
    case 'number_literal':
    case 'float_literal':
      return ir.literal(node, Number.parseFloat(node.text));
    case 'character_literal':
      return ir.literal(node, node.text.slice(1, -1));
    case 'string_literal':
    case 'multiline_string_literal':
      return template(node, scope);
    case 'parenthesized_expression':
    case 'spread_expression':
    case 'annotated_expression':
    case 'labeled_expression':
      return lower(node.children.at(-1));
    case 'navigation_expression':
      return navigation(node, scope);
    case 'callable_reference':
      return second || node.has('class') ? lower(first) : identifier(node, nameIn(first), scope);
    case 'index_expression':
      return indexing(node, scope);
    case 'call_expression':
      return calling(node, scope);
    case 'collection_literal':
      return ir.list(node, node.children.map(lower));
    case 'binary_expression':
      return orElseLeaving(node, scope) ?? ir.binaryChain(node, lower);
    case 'unary_expression':
      if (node.has('!!') || moved.has(node)) return lower(first);
      return ir.operation(node, node.has('!') ? 'not' : 'other', [lower(first)]);
    case 'as_expression':
      return second?.text.endsWith('URLConnection') ? lower(first) : ir.cast(lower(first), scope.types(second?.text));
    case 'is_expression':
      return ir.operation(node, 'compare', [lower(first)]);
    case 'in_expression':
      return ir.operation(node, 'compare', node.children.map(lower));
    case 'infix_expression':
      if (second?.text === 'to') return ir.list(node, [lower(first), lower(third)]);
      return ir.callOf(node, ir.member(node, lower(first), nameIn(second)), lower(third));
    case 'lambda_literal':
      return lambda(node, scope);
    case 'anonymous_function':
      return ir.closure(functionOf(node, scope));
    case 'object_literal':
      return objectLiteral(node, scope);
    case 'if_expression':
    case 'when_expression':
    case 'try_expression':
    case 'return_expression':
    case 'throw_expression':
      return resultOf(node, (sink) => scope.statement(node, sink));
    default:
      return ir.operation(node, 'other', node.children.map(lower));
  }
}

function identifier(at: Lines, name: string, scope: Scope): Expr {
  const constant = CONSTANTS.get(name);
  if (constant !== undefined) return ir.literal(at, constant);
  const known = scope.find(at, name);
  if (known) return known;
  return scope.receiver && !GLOBAL.test(name)
    ? ir.member(at, relocated(scope.receiver, at), name)
    : ir.variable(at, name);
}

/** `a ?: return` leaves only if `a` is null, so what follows it still runs. */
function orElseLeaving(node: Node, scope: Scope): Expr | undefined {
  const right = node.field('right');
  if (!node.has('?:') || !right || !/\b(return|throw)\b/.test(right.text)) return undefined;
  const { setup, held } = ir.hold(node, scope.expression(node.field('left')));
  const test = ir.operation(right, 'equal', [held, ir.literal(right, null)]);
  const fallback = resultOf(right, (sink) => [
    { kind: 'if', test, yes: scope.statement(right, sink), no: [], ...ir.lines(right) },
  ]);
  return ir.block(node, setup, ir.operation(node, 'or', [held, fallback]));
}

/** The grammar reads `!a.b()` as `(!a).b()`. */
function misplacedNegation(node: Node): Node | undefined {
  let first: Node | undefined = node;
  while (first && POSTFIX.test(first.type)) first = first.children[0];
  return first && first !== node && first.type === 'unary_expression' && first.has('!') && !moved.has(first)
    ? first
    : undefined;
}

function navigation(node: Node, scope: Scope): Expr {
  const object = scope.expression(node.children[0]);
  const name = nameIn(node.children.at(-1));
  if (name === 'class' || name === 'Companion') return object;
  if (name !== 'value') return property(node, object, name);
  // A holder of state stands for its value. One that another file declares cannot be told from any other object.
  if (isHolder(lastName(node.children[0]))) return object;
  const { setup, held } = ir.hold(node, object);
  return ir.block(node, setup, ir.operation(node, 'or', [held, ir.member(node, held, name)]));
}

function indexing(node: Node, scope: Scope): Expr {
  const [holder, index] = node.children;
  const object = scope.expression(holder);
  const key = scope.expression(index);
  const preferences = preferencesOf(object);
  if (preferences) return ir.callOf(node, ir.member(node, preferences, 'getPreference'), key);
  const wanted = index?.text.includes('::class') ? scope.types(pathOf(key)) : [];
  return ir.cast(ir.lookup(node, object, key), wanted);
}

function template(node: Node, scope: Scope): Expr {
  const parts: Expr[] = [];
  let afterDollar = false;
  for (const part of node.children) {
    // The grammar leaves the name of a `$name` in the text that follows.
    const name = afterDollar && part.type === 'string_content' ? /^[A-Za-z_]\w*/.exec(part.text)?.[0] : undefined;
    if (name) parts.splice(-1, 1, identifier(part, name, scope));
    if (part.type === 'interpolation') parts.push(scope.expression(part.children[0]));
    else if (part.type === 'escape_sequence') parts.push(ir.literal(part, decodeEscapes(part.text, 'drop')));
    else parts.push(ir.literal(part, part.text.slice(name?.length)));
    afterDollar = part.type === 'string_content' && part.text === '$';
  }
  return ir.text(node, parts);
}
