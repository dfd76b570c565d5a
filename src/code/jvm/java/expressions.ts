import {
  assign,
  binaryChain,
  block,
  call,
  declare,
  give,
  lines,
  list,
  literal,
  madeUpName,
  member,
  operation,
  variable,
} from '../../build.ts';
import { decodeEscapes } from '../../escapes.ts';
import type { Expr, Stmt } from '../../ir.ts';
import type { Node } from '../../tree.ts';
import { closure } from '../classes.ts';
import { cast, invocation, operatorOf, positional, property } from '../idioms.ts';
import { dotted, Scope, self } from '../scope.ts';
import { anonymousClass, parameters } from './declarations.ts';
import { statement, switching } from './statements.ts';

export function expression(node: Node | undefined, scope: Scope): Expr {
  if (!node) return literal({ line: 1, end: 1 }, null);
  const part = (role: string): Expr => expression(node.field(role), scope);
  const all = (): Expr[] => node.children.map((child) => expression(child, scope));
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
      return scope.find(node, node.text) ?? variable(node, node.text);
    case 'this':
      return self(node);
    case 'super':
      return { kind: 'super', ...lines(node) };
    case 'true':
    case 'false':
      return literal(node, node.type === 'true');
    case 'null_literal':
      return literal(node, null);
    case 'decimal_integer_literal':
    case 'decimal_floating_point_literal':
      return literal(node, Number.parseFloat(node.text));
    case 'string_literal':
    case 'character_literal':
      return literal(node, decodeEscapes(node.text.replace(/^("""\s*|["'])|("""|["'])$/g, ''), 'drop'));
    case 'parenthesized_expression':
    case 'class_literal':
      return expression(node.children[0], scope);
    case 'field_access':
      return property(node, part('object'), node.field('field')?.text ?? '');
    case 'array_access':
      return { kind: 'index', object: part('array'), key: part('index'), ...lines(node) };
    case 'array_initializer':
    case 'element_value_array_initializer':
      return list(node, all());
    case 'array_creation_expression':
      return node.field('value') ? part('value') : list(node, []);
    case 'binary_expression':
      return binaryChain(node, operatorOf, (operand) => expression(operand, scope));
    case 'unary_expression':
      return operation(node, node.has('!') ? 'not' : 'other', all());
    case 'ternary_expression':
      return {
        kind: 'choice',
        test: part('condition'),
        yes: part('consequence'),
        no: part('alternative'),
        ...lines(node),
      };
    case 'cast_expression': {
      const types = scope.types(node.field('type')?.text);
      return types[0]?.endsWith('URLConnection') ? part('value') : cast(part('value'), types);
    }
    case 'instanceof_expression': {
      const name = node.field('name');
      const value = cast(part('left'), scope.types(node.field('right')?.text));
      if (!name) return operation(node, 'compare', [value]);
      const bound = scope.declare(name);
      return block(node, [declare(node, bound, value)], operation(node, 'compare', [bound]));
    }
    case 'assignment_expression':
    case 'update_expression':
      return block(node, [assignment(node, scope)], expression(node.children[0], scope));
    case 'method_invocation':
      return methodCall(node, scope);
    case 'object_creation_expression':
      return creation(node, scope);
    case 'lambda_expression':
      return lambda(node, new Scope(scope));
    case 'method_reference':
      return reference(node, scope);
    case 'switch_expression': {
      const result = variable(node, madeUpName(node, 'result'));
      const body = switching(node, scope, (value) => assign(value, result, value));
      return block(node, [declare(node, result, list(node, [])), ...body], result);
    }
    default:
      return operation(node, 'other', all());
  }
}

export function assignment(node: Node, scope: Scope): Stmt {
  const target = expression(node.children[0], scope);
  const right = node.field('right');
  const value = right ? expression(right, scope) : literal(node, 1);
  return assign(
    node,
    target,
    node.has('=') ? value : operation(node, node.has('+=') ? 'add' : 'other', [target, value]),
  );
}

export function argumentsIn(node: Node, scope: Scope): Expr[] {
  return node.field('arguments')?.children.map((child) => expression(child, scope)) ?? [];
}

function methodCall(node: Node, scope: Scope): Expr {
  const name = node.field('name') ?? node;
  const object = node.field('object');
  const at = { line: name.line, end: node.end };
  const callee = object
    ? member(name, expression(object, scope), name.text)
    : (scope.method(name, name.text) ?? scope.find(name, name.text) ?? variable(name, name.text));
  // A call that is handed `X.class` most often gives an X.
  const wanted = node.field('arguments')?.child('class_literal')?.children[0];
  return cast(invocation(at, callee, positional(argumentsIn(node, scope))), scope.types(wanted?.text));
}

function creation(node: Node, scope: Scope): Expr {
  const body = node.child('class_body');
  if (body) return anonymousClass(body, scope);
  const written = (node.field('type')?.text ?? '').replace(/<.*/s, '').replace(/^([a-z]\w*\.)+/, '');
  return invocation(node, dotted(node, scope.types(written)[0] ?? written), positional(argumentsIn(node, scope)));
}

function lambda(node: Node, scope: Scope): Expr {
  const taken = parameters(node.field('parameters'), scope);
  const body = node.field('body');
  const statements = body?.type === 'block' ? statement(body, scope) : [give(node, expression(body, scope))];
  return closure({ name: '', parameters: taken, body: statements, ...lines(node) });
}

/** `x::m` is the lambda that calls it, since `m` may be a library's. */
function reference(node: Node, scope: Scope): Expr {
  const [holder, method] = node.children;
  const object = expression(holder, scope);
  const item = variable(node, madeUpName(node, 'item'));
  const name = method?.text ?? '';
  const onType = /^[A-Z]\w*[a-z]\w*$/.test(holder?.text ?? '');
  if (method && holder?.type === 'this') return member(node, object, name);
  const passing = invocation(node, method ? member(node, object, name) : object, positional([item]));
  const result =
    method && onType ? operation(node, 'or', [call(node, member(node, item, name), []), passing]) : passing;
  const taken = [{ name: madeUpName(node, 'item') }];
  return closure({ name: '', parameters: taken, body: [give(node, result)], ...lines(node) });
}
