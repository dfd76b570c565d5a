import { block, call, entry, give, lines, list, literal, member, operation, record, text, variable } from '../build.ts';
import { decodeEscapes } from '../escapes.ts';
import type { Expr, Lines, Operator, TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';
import { lowerCall } from './calls.ts';
import { closure, functionOf } from './functions.ts';
import { identifier, type Scope } from './scope.ts';
import { statement } from './statements.ts';
import { isImplicitMember } from './syntax.ts';

const OPERATORS: Record<string, Operator> = {
  '+': 'add',
  '&&': 'and',
  '||': 'or',
  '??': 'or',
  '==': 'equal',
  '===': 'equal',
  '!=': 'unequal',
  '!==': 'unequal',
};
/** Properties that give the same content in another form. */
const SAME = /^(self|utf8|lines|rawValue|wrappedValue|absoluteString|path|values)$/;

/** `expected` is the declared type, where there is one, in which `.name` is looked up. */
export function expression(node: Node | undefined, scope: Scope, expected: TypeNames = []): Expr {
  if (!node) return literal({ line: 1, end: 1 }, null);
  const { children } = node;
  const lower = (child: Node | undefined): Expr => (child ? expression(child, scope) : literal(node, null));
  const same = (child: Node | undefined): Expr => (child ? expression(child, scope, expected) : literal(node, null));
  switch (node.type) {
    case 'simple_identifier':
      return variable(node, scope.resolve(withoutProjection(identifier(node))));
    case 'self_expression':
      return { kind: 'self', ...lines(node) };
    case 'super_expression':
      return { kind: 'super', ...lines(node) };
    case 'boolean_literal':
      return literal(node, node.text === 'true');
    case 'integer_literal':
    case 'real_literal':
      return literal(node, Number(node.text.replaceAll('_', '')));
    case 'line_string_literal':
    case 'multi_line_string_literal':
    case 'raw_string_literal':
      return text(
        node,
        children.map((part) => stringPart(part, scope)),
      );
    case 'array_literal':
      return list(node, children.map(same));
    case 'dictionary_literal': {
      const values = node.fields('value');
      return record(
        node,
        node.fields('key').map((key, at) => entry(lower(key), lower(values[at]))),
      );
    }
    case 'tuple_expression':
      return tuple(node, scope, expected);
    case 'navigation_expression':
      return navigation(node, scope);
    case 'call_expression':
    case 'constructor_expression':
      return lowerCall(node, scope, expected);
    case 'lambda_literal':
      return closure(node, scope);
    case 'user_type':
      return typeExpression(node, scope.types(node)[0] ?? identifier(children[0]));
    case 'try_expression':
    case 'await_expression':
    case 'directly_assignable_expression':
    case 'selector_expression':
      return same(children.at(-1));
    case 'postfix_expression':
      return same(children[0]);
    case 'prefix_expression': {
      const operand = children.at(-1);
      if (isImplicitMember(node)) {
        if (operand?.type !== 'simple_identifier') return lower(operand);
        const name = identifier(operand);
        return expected[0] ? member(node, typeExpression(node, expected[0]), name) : literal(node, name);
      }
      if (node.text[0] === '&') return lower(operand);
      return operation(node, node.text[0] === '!' ? 'not' : 'other', [lower(operand)]);
    }
    case 'as_expression':
      return { kind: 'cast', value: lower(children[0]), types: scope.types(children.at(-1)), ...lines(node) };
    case 'check_expression':
      return operation(node, 'compare', [lower(children[0])]);
    case 'ternary_expression': {
      const [test, yes, no] = ['condition', 'if_true', 'if_false'].map((role) => node.field(role));
      return { kind: 'choice', test: lower(test), yes: same(yes), no: same(no), ...lines(node) };
    }
    case 'if_statement':
    case 'switch_statement':
      return call(node, functionOf(node, [], statement(node, scope.inner(), true)), []);
    case 'assignment':
      return block(node, statement(node, scope), literal(node, null));
    case 'macro_invocation':
      return literal(node, null);
    default: {
      if (children.length === 0) return literal(node, null);
      const known = node.tokens?.map((token) => OPERATORS[token]).find(Boolean);
      const operands = children.filter(({ role }) => role !== 'op').map(lower);
      // `nil` is a keyword, and so no child.
      if (node.has('nil')) operands.push(literal(node, null));
      return operation(node, known ?? (node.type === 'comparison_expression' ? 'compare' : 'other'), operands);
    }
  }
}

export function typeExpression(at: Lines, dotted: string): Expr {
  const [first = '', ...rest] = dotted.split('.');
  return rest.reduce((object, name) => member(at, object, name), variable(at, first));
}

/** `$text`, a binding or a publisher, stands for `text`. `$0` is a parameter. */
const withoutProjection = (name: string): string => name.replace(/^\$(?!\d)/, '');

function stringPart(part: Node, scope: Scope): Expr {
  if (part.type === 'interpolated_expression') return expression(part.field('value') ?? part, scope);
  if (part.type === 'raw_str_interpolation') return stringPart(part.children.at(-1) ?? part, scope);
  if (part.type.startsWith('raw_str')) return literal(part, part.text.replace(/^#+"+|"+#+$/g, ''));
  return literal(part, decodeEscapes(part.text, 'drop'));
}

/** An element with a label can be reached by that and by its position. */
function tuple(node: Node, scope: Scope, expected: TypeNames): Expr {
  const values = node.fields('value');
  if (values.length === 1) return expression(values[0], scope, expected);
  const entries = values.flatMap((item, at) => {
    const label = node.children[node.children.indexOf(item) - 1];
    const value = expression(item, scope);
    const keys = label?.role === 'name' ? [String(at), identifier(label)] : [String(at)];
    // Anything but a plain read must be evaluated once, and keeps its label alone.
    return keys.slice(value.kind === 'name' || value.kind === 'member' ? 0 : -1).map((key) => ({ key, value }));
  });
  return record(node, entries);
}

export const suffixOf = (node: Node): string => withoutProjection(identifier(node.children.at(-1)?.children[0]));

function navigation(node: Node, scope: Scope): Expr {
  if (node.text[0] === '\\') {
    const path = node.text.split('.').slice(1).join('.').replace(/[?!]/g, '');
    return functionOf(node, [{ name: '$0' }], [give(node, typeExpression(node, `$0.${path}`))]);
  }
  const name = suffixOf(node);
  const object = expression(node.children[0], scope);
  if (object.kind === 'self') return member(node, object, name);
  if (SAME.test(name) && (name !== 'path' || /url|file|dir|folder/i.test(node.children[0]?.text ?? ''))) return object;
  if (name === 'isEmpty') return operation(node, 'compare', [object]);
  if (name === 'first' || name === 'last') return { kind: 'index', object, ...lines(node) };
  if (/^\d/.test(name)) return { kind: 'index', object, key: literal(node, Number(name)), ...lines(node) };
  return member(node, object, name);
}
