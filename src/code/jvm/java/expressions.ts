import * as ir from '../../build.ts';
import { decodeEscapes } from '../../escapes.ts';
import type { Expr } from '../../ir.ts';
import type { Node } from '../../tree.ts';
import { invocation, property } from '../idioms.ts';
import type { Scope } from '../scope.ts';
import { anonymousClass, argumentsIn, parameters } from './declarations.ts';
import { assignment, switching } from './statements.ts';

export function expression(node: Node, scope: Scope): Expr {
  const part = (role: string): Expr => scope.expression(node.field(role));
  const all = (): Expr[] => scope.expressions(node.children);
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
      return scope.find(node, node.text) ?? ir.variable(node, node.text);
    case 'this':
      return ir.self(node);
    case 'super':
      return { kind: 'super', ...ir.lines(node) };
    case 'true':
    case 'false':
      return ir.literal(node, node.type === 'true');
    case 'null_literal':
      return ir.literal(node, null);
    case 'decimal_integer_literal':
    case 'decimal_floating_point_literal':
      return ir.literal(node, Number.parseFloat(node.text));
    case 'string_literal':
    case 'character_literal':
      return ir.literal(node, decodeEscapes(node.text.replace(/^("""\s*|["'])|("""|["'])$/g, ''), 'drop'));
    case 'parenthesized_expression':
    case 'class_literal':
      return scope.expression(node.children[0]);
    case 'field_access':
      return property(node, part('object'), node.field('field')?.text ?? '');
    case 'array_access':
      return ir.lookup(node, part('array'), part('index'));
    case 'array_initializer':
    case 'element_value_array_initializer':
      return ir.list(node, all());
    case 'array_creation_expression':
      return node.field('value') ? part('value') : ir.list(node, []);
    case 'binary_expression':
      return ir.binaryChain(node, (operand) => scope.expression(operand));
    case 'unary_expression':
      return ir.operation(node, node.has('!') ? 'not' : 'other', all());
    case 'ternary_expression':
      return ir.choice(node, part('condition'), part('consequence'), part('alternative'));
    case 'cast_expression': {
      const types = scope.types(node.field('type')?.text);
      return types[0]?.endsWith('URLConnection') ? part('value') : ir.cast(part('value'), types);
    }
    case 'instanceof_expression': {
      const name = node.field('name');
      const value = ir.cast(part('left'), scope.types(node.field('right')?.text));
      if (!name) return ir.operation(node, 'compare', [value]);
      const bound = scope.declare(name);
      return ir.block(node, [ir.declare(node, bound, value)], ir.operation(node, 'compare', [bound]));
    }
    case 'assignment_expression':
    case 'update_expression':
      return ir.block(node, [assignment(node, scope)], scope.expression(node.children[0]));
    case 'method_invocation':
      return methodCall(node, scope);
    case 'object_creation_expression':
      return creation(node, scope);
    case 'lambda_expression':
      return lambdaOf(node, scope.inner());
    case 'method_reference':
      return reference(node, scope);
    case 'switch_expression': {
      const result = ir.variable(node, ir.madeUpName(node, 'result'));
      const body = switching(node, scope, (value) => ir.assign(value, result, value));
      return ir.block(node, [ir.declare(node, result, ir.list(node, [])), ...body], result);
    }
    default:
      return ir.operation(node, 'other', all());
  }
}

function methodCall(node: Node, scope: Scope): Expr {
  const name = node.field('name') ?? node;
  const object = node.field('object');
  const at = { line: name.line, end: node.end };
  const callee = object
    ? ir.member(name, scope.expression(object), name.text)
    : (scope.method(name, name.text) ?? scope.find(name, name.text) ?? ir.variable(name, name.text));
  // A call that is handed `X.class` most often gives an X.
  const wanted = node.field('arguments')?.child('class_literal')?.children[0];
  return ir.cast(invocation(at, callee, argumentsIn(node, scope)), scope.types(wanted?.text));
}

function creation(node: Node, scope: Scope): Expr {
  const body = node.child('class_body');
  if (body) return anonymousClass(body, scope);
  const written = (node.field('type')?.text ?? '').replace(/<.*/s, '').replace(/^([a-z]\w*\.)+/, '');
  return invocation(node, ir.dotted(node, scope.types(written)[0] ?? written), argumentsIn(node, scope));
}

function lambdaOf(node: Node, scope: Scope): Expr {
  const taken = parameters(node.field('parameters'), scope);
  const body = node.field('body');
  const statements = body?.type === 'block' ? scope.statement(body) : [ir.give(node, scope.expression(body))];
  return ir.lambda(node, taken, statements);
}

/** `x::m` is the lambda that calls it, since `m` may be a library's. */
function reference(node: Node, scope: Scope): Expr {
  const [holder, method] = node.children;
  const object = scope.expression(holder);
  const item = ir.variable(node, ir.madeUpName(node, 'item'));
  const name = method?.text ?? '';
  const onType = /^[A-Z]\w*[a-z]\w*$/.test(holder?.text ?? '');
  if (method && holder?.type === 'this') return ir.member(node, object, name);
  const passing = invocation(node, method ? ir.member(node, object, name) : object, ir.positional([item]));
  const result =
    method && onType ? ir.operation(node, 'or', [ir.call(node, ir.member(node, item, name), []), passing]) : passing;
  const taken = [{ name: ir.madeUpName(node, 'item') }];
  return ir.lambda(node, taken, [ir.give(node, result)]);
}
