import * as ir from '../build.ts';
import { decodeEscapes } from '../escapes.ts';
import type { Argument, Entry, Expr, Operator } from '../ir.ts';
import type { Node } from '../tree.ts';
import { assignmentValue, isOwnExports } from './assignments.ts';
import { isResolver, spelledOut, withResolver } from './callbacks.ts';
import { classValue } from './classes.ts';
import { functionValue } from './functions.ts';
import { hookOf } from './hooks.ts';
import { jsxElement } from './jsx.ts';
import { withRelations } from './relations.ts';
import { OWN_EXPORTS, type Scope } from './scope.ts';
import { stateAccess, storeOf } from './stores.ts';
import { typeNames } from './types.ts';

const OPERATORS: Record<string, Operator> = {
  '+': 'add',
  '/': 'divide',
  '|': 'pipe',
  '&&': 'and',
  '||': 'or',
  '??': 'or',
  '==': 'equal',
  '===': 'equal',
  '!=': 'unequal',
  '!==': 'unequal',
  '<': 'compare',
  '<=': 'compare',
  '>': 'compare',
  '>=': 'compare',
  in: 'compare',
  instanceof: 'compare',
};

export function operatorOf(token: string | undefined): Operator {
  return OPERATORS[token ?? ''] ?? 'other';
}

/** A part that a syntax error took away is null. */
export function part(parent: Node, node: Node | undefined, scope: Scope): Expr {
  return node ? expression(node, scope) : ir.literal(parent, null);
}

export function stringValue(node: Node): string {
  return decodeEscapes(node.text.slice(1, -1), 'drop');
}

export function expression(node: Node, scope: Scope): Expr {
  const lower = (child: Node | undefined): Expr => part(node, child, scope);
  const [first] = node.children;
  switch (node.type) {
    case 'identifier':
    case 'shorthand_property_identifier':
    case 'type_identifier':
      return ir.variable(node, node.text);
    case 'member_expression':
    case 'nested_identifier': {
      const own: Expr = { kind: 'module', specifier: OWN_EXPORTS, ...ir.lines(node) };
      if (isOwnExports(node, scope)) return own;
      return ir.member(node, isOwnExports(first, scope) ? own : lower(first), node.children.at(-1)?.text ?? '');
    }
    case 'call_expression':
    case 'new_expression':
      return (
        storeOf(node, scope) ?? stateAccess(node, hookOf(node, withRelations(node, call(node, scope)), scope), scope)
      );
    case 'string':
      return ir.literal(node, stringValue(node));
    case 'template_string':
      return ir.text(node, node.children.map(lower));
    case 'string_fragment':
    case 'escape_sequence':
      return ir.literal(node, decodeEscapes(node.text, 'drop'));
    case 'number': {
      const value = Number(node.text.replace(/_|n$/g, ''));
      return ir.literal(node, Number.isFinite(value) ? value : node.text);
    }
    case 'regex':
    case 'private_property_identifier':
      return ir.literal(node, node.text);
    case 'true':
    case 'false':
      return ir.literal(node, node.type === 'true');
    case 'null':
    case 'undefined':
      return ir.literal(node, null);
    case 'this':
      return { kind: 'self', ...ir.lines(node) };
    case 'super':
      return { kind: 'super', ...ir.lines(node) };
    case 'import':
      return ir.variable(node, 'import');
    case 'meta_property': {
      const [object = '', name = ''] = node.text.split('.');
      return ir.member(node, ir.variable(node, object), name);
    }
    case 'subscript_expression':
      return { kind: 'index', object: lower(first), key: lower(node.field('index')), ...ir.lines(node) };
    case 'binary_expression':
      return ir.binaryChain(node, (link) => operatorOf(link.tokens?.[0]), lower);
    case 'unary_expression':
      return unary(node, lower(first));
    case 'ternary_expression': {
      const [yes, no] = [lower(node.field('consequence')), lower(node.field('alternative'))];
      return { kind: 'choice', test: lower(first), yes, no, ...ir.lines(node) };
    }
    case 'await_expression':
    case 'parenthesized_expression':
    case 'non_null_expression':
    case 'instantiation_expression':
    case 'template_substitution':
    case 'computed_property_name':
    case 'spread_element':
    case 'jsx_expression':
    case 'decorator':
      return lower(first);
    case 'as_expression':
    case 'satisfies_expression':
      return cast(node, lower(first), node.children[1]);
    case 'type_assertion':
      return cast(node, lower(node.children[1]), first);
    case 'array':
      return ir.list(node, node.children.map(lower));
    case 'object':
      return ir.record(
        node,
        node.children.map((child) => objectEntry(child, scope)),
      );
    case 'arrow_function':
    case 'function_expression':
    case 'generator_function':
      return functionValue(node, scope);
    case 'class':
      return classValue(node, scope);
    case 'assignment_expression':
    case 'augmented_assignment_expression':
    case 'update_expression':
      return assignmentValue(node, scope);
    case 'sequence_expression':
      return ir.block(node, node.children.slice(0, -1).map(lower).map(ir.evaluate), lower(node.children.at(-1)));
    case 'yield_expression':
      return ir.block(node, [ir.yielding(node, lower(first))], ir.literal(node, null));
    case 'jsx_element':
    case 'jsx_self_closing_element':
      return jsxElement(node, scope);
    default:
      return ir.operation(node, 'other', node.children.map(lower));
  }
}

/** A cast that names no type, such as `as const` or `as any`, tells nothing. */
function cast(node: Node, value: Expr, type: Node | undefined): Expr {
  const types = typeNames(type) ?? [];
  return types.length > 0 ? { kind: 'cast', value, types, ...ir.lines(node) } : value;
}

function unary(node: Node, operand: Expr): Expr {
  if (node.has('void')) return ir.block(node, [ir.evaluate(operand)], ir.literal(node, null));
  if (node.has('-') && operand.kind === 'literal' && typeof operand.value === 'number') {
    return ir.literal(node, 0 - operand.value);
  }
  return ir.operation(node, node.has('!') ? 'not' : 'other', [operand]);
}

/** The name of a property, as a literal unless it is computed. */
export function propertyKey(node: Node, scope: Scope): Expr {
  return node.type.includes('identifier') ? ir.literal(node, node.text) : expression(node, scope);
}

function objectEntry(node: Node, scope: Scope): Entry {
  if (node.type === 'shorthand_property_identifier') return { key: node.text, value: expression(node, scope) };
  const key = node.field('key') ?? node.field('name');
  if (!key) return { value: expression(node, scope) };
  const value = node.type === 'pair' ? part(node, node.field('value'), scope) : functionValue(node, scope);
  const entry = ir.entry(propertyKey(key, scope), value);
  if (node.has('set') && entry.key) entry.key = ir.setterName(entry.key);
  ir.named(value, entry.key);
  return entry;
}

function call(node: Node, scope: Scope): Expr {
  const callee = part(node, node.children[0], scope);
  const given = node.field('arguments');
  const nodes = given?.type === 'template_string' ? [given] : (given?.children ?? []);
  const inner = withResolver(node, scope);
  const listens = callee.kind === 'member' && /^(on|once|then)$/.test(callee.name);
  const args = nodes.map((child): Argument => {
    const value = expression(child, inner);
    if (listens && isResolver(value, scope)) return { value: spelledOut(child, value) };
    return child.type === 'spread_element' ? { value, spread: 'list' } : { value };
  });
  const first = args[0]?.value;
  const loads = callee.kind === 'name' && (callee.name === 'require' || callee.name === 'import');
  if (loads && first && ir.isString(first)) return { kind: 'module', specifier: first.value, ...ir.lines(node) };
  return ir.call(node, callee, args);
}
