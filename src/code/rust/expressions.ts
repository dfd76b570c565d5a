import {
  binaryChain,
  block,
  call,
  declare,
  lines,
  list,
  literal,
  madeUpName,
  member,
  operation,
  variable,
} from '../build.ts';
import type { Entry, Expr, Operator } from '../ir.ts';
import type { Node } from '../tree.ts';
import { callExpression } from './calls.ts';
import { functionOf } from './functions.ts';
import { stringOf } from './macros.ts';
import { localOf, pathValue, resolvePath, type Scope, segmentsOf, variantOf } from './scope.ts';
import { condition, isStatement, statement } from './statements.ts';

const OPERATORS: Record<string, Operator> = {
  '+': 'add',
  '&&': 'and',
  '||': 'or',
  '==': 'equal',
  '!=': 'unequal',
  '<': 'compare',
  '<=': 'compare',
  '>': 'compare',
  '>=': 'compare',
};

export function expression(node: Node | undefined, scope: Scope): Expr {
  if (!node) return literal({ line: 1, end: 1 }, null);
  const lower = (child?: Node): Expr => expression(child, scope);
  const parts = node.children.filter(({ type, role }) => type !== 'attribute_item' && role !== 'length');
  switch (node.type) {
    case 'string_literal':
    case 'raw_string_literal':
      return literal(node, stringOf(node));
    case 'char_literal':
      return literal(node, node.text.slice(1, -1));
    case 'integer_literal':
    case 'float_literal': {
      const number = Number(node.text.replace(/_|[iu](\d+|size)$|(?<!^0x.*)f(32|64)$/g, ''));
      return Number.isNaN(number) ? operation(node, 'other', []) : literal(node, number);
    }
    case 'boolean_literal':
      return literal(node, node.text === 'true');
    case 'unit_expression':
      return literal(node, null);
    case 'self':
      return { kind: 'self', ...lines(node) };
    case 'identifier':
    case 'scoped_identifier':
    case 'generic_function':
      return node.text === 'None' ? literal(node, null) : pathValue(node, segmentsOf(node), scope);
    case 'field_expression':
      return member(node, lower(node.field('value')), node.field('field')?.text ?? '');
    case 'index_expression': {
      const key = parts[1]?.type === 'range_expression' ? undefined : lower(parts[1]);
      return { kind: 'index', object: lower(parts[0]), key, ...lines(node) };
    }
    case 'call_expression':
      return callExpression(node, scope);
    case 'await_expression':
    case 'try_expression':
    case 'parenthesized_expression':
    case 'reference_expression':
    case 'type_cast_expression':
      return lower(node.field('value') ?? parts[0]);
    case 'unary_expression':
      return node.has('*') ? lower(parts[0]) : operation(node, node.has('!') ? 'not' : 'other', parts.map(lower));
    case 'binary_expression':
      return binaryChain(node, (link) => OPERATORS[link.tokens?.[0] ?? ''] ?? 'other', lower);
    case 'array_expression':
      return list(node, parts.map(lower));
    case 'tuple_expression':
      return { kind: 'tuple', items: parts.map(lower), ...lines(node) };
    case 'struct_expression':
      return structLiteral(node, scope);
    case 'closure_expression':
      return { kind: 'function', function: functionOf(node, scope), ...lines(node) };
    case 'async_block':
      // Only a block that returns or yields needs a function of its own.
      if (!/\b(return|yield)\b/.test(node.text)) return lower(parts[0]);
      return call(node, { kind: 'function', function: functionOf(node, scope), ...lines(node) }, []);
    case 'let_condition':
    case 'let_chain':
      return condition(node, scope);
    case 'macro_invocation':
      return operation(node, 'other', mentioned(node, scope));
    default:
      return isStatement(node) ? statementValue(node, scope) : operation(node, 'other', parts.map(lower));
  }
}

function statementValue(node: Node, scope: Scope): Expr {
  const result = variable(node, madeUpName(node, 'value'));
  return block(
    node,
    statement(node, scope, (value) => declare(value, result, value)),
    result,
  );
}

/** A macro with a syntax of its own gives something made of the variables that it mentions. */
function mentioned(node: Node, scope: Scope): Expr[] {
  const names = new Set(node.child('token_tree')?.text.match(/\w+/g));
  return [...names].filter((name) => localOf(scope, name)).map((name) => pathValue(node, [name], scope));
}

function structLiteral(node: Node, scope: Scope): Expr {
  const path = segmentsOf(node.field('name'));
  const entries = (node.field('body')?.children ?? []).map((field): Entry => {
    const value = field.field('value') ?? field.children.at(-1);
    const key = field.type === 'shorthand_field_initializer' ? value?.text : field.field('field')?.text;
    return { key, value: expression(value, scope) };
  });
  const type = resolvePath(variantOf(path, scope)?.type ?? path, scope).join('.');
  return { kind: 'record', entries, type, ...lines(node) };
}
