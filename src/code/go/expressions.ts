import * as ir from '../build.ts';
import { decodeEscapes } from '../escapes.ts';
import type { Entry, Expr } from '../ir.ts';
import type { Node } from '../tree.ts';
import { callExpression, conversion } from './calls.ts';
import { receive } from './channels.ts';
import { functionDef } from './declarations.ts';
import { isCommand, isTea, posted } from './frameworks.ts';
import { yielded } from './iterators.ts';
import type { Scope } from './scope.ts';
import { bare, elementOf, simpleName, typeName, typeNames, typeValue } from './types.ts';

export function expression(node: Node, scope: Scope): Expr {
  const lower = (part: Node | undefined): Expr => scope.expression(part, node);
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'package_identifier':
      return scope.read(node, node.text);
    case 'interpreted_string_literal':
    case 'rune_literal':
      return ir.literal(node, decodeEscapes(node.text.slice(1, -1), 'drop'));
    case 'raw_string_literal':
      return ir.literal(node, node.text.slice(1, -1).replaceAll('\r', ''));
    case 'int_literal':
    case 'float_literal': {
      const value = Number(node.text.replaceAll('_', ''));
      return Number.isFinite(value) ? ir.literal(node, value) : ir.operation(node, 'other', []);
    }
    case 'true':
    case 'false':
      return ir.literal(node, node.type === 'true');
    case 'nil':
      return ir.literal(node, null);
    case 'selector_expression':
    case 'qualified_type':
      return ir.member(node, lower(node.children[0]), node.children[1]?.text ?? '');
    case 'index_expression':
      return ir.lookup(node, lower(node.field('operand')), lower(node.field('index')));
    case 'slice_expression':
      if (node.field('end')?.text === '0') return ir.list(node, []);
      return ir.lookup(node, lower(node.field('operand')));
    case 'call_expression':
      return callExpression(node, scope);
    case 'type_conversion_expression':
      return conversion(node, scope);
    case 'type_assertion_expression':
      return narrowed(node.field('operand'), lower(node.field('operand')), node.fields('type'), scope);
    case 'unary_expression':
      return unary(node, lower(node.field('operand')));
    case 'binary_expression':
      return ir.binaryChain(node, lower);
    case 'composite_literal':
      return composite(node, node.field('body'), node.field('type'), scope);
    case 'func_literal':
      return functionLiteral(node, scope);
    case 'parenthesized_expression':
    case 'literal_element':
    case 'variadic_argument':
    case 'type_elem':
    case 'type_instantiation_expression':
    case 'generic_type':
      return lower(node.children[0]);
    default:
      return ir.operation(node, 'other', node.type.endsWith('_type') ? [] : node.children.map(lower));
  }
}

/** The value as one of these types. A Bubble Tea message of the program's own comes from whoever posted it. */
export function narrowed(subject: Node | undefined, value: Expr, types: Node[], scope: Scope): Expr {
  const [type] = types;
  const name = types.length === 1 && !isTea(type, scope) ? simpleName(type) : undefined;
  const isMessage = subject && scope.typeOf(subject.text) === 'Msg';
  return ir.cast(
    type && name && isMessage ? posted(type, name) : value,
    types.flatMap((one) => typeNames(one, scope)),
  );
}

function unary(node: Node, operand: Expr): Expr {
  if (node.has('&') || node.has('*')) return operand;
  // `<-ctx.Done()` and `<-time.After(d)` wait for no message.
  if (node.has('<-')) return operand.kind === 'call' ? operand : receive(node, operand);
  return ir.operation(node, node.has('!') ? 'not' : 'other', [operand]);
}

/** A Bubble Tea command is run by the library, so it counts as called where it is made. */
function functionLiteral(node: Node, scope: Scope): Expr {
  const value: Expr = { kind: 'function', function: functionDef(node, scope), ...ir.lines(node) };
  if (!isTea(node.field('result'), scope, 'Msg') || value.function.parameters.length > 0)
    return yielded(node, value) ?? value;
  const { setup, held } = ir.hold(node, value);
  return ir.block(node, [...setup, ir.evaluate(ir.call({ line: node.line, end: node.line }, held, []))], held);
}

function composite(node: Node, body: Node | undefined, written: Node | undefined, scope: Scope): Expr {
  const type = bare(written);
  const element = elementOf(type);
  const lower = (part: Node): Expr => {
    const inner = part.type === 'literal_element' ? (part.children[0] ?? part) : part;
    return inner.type === 'literal_value' ? composite(inner, inner, element, scope) : scope.expression(inner);
  };
  const parts = body?.children ?? [];
  const maker = typeValue(type, scope);
  if (element && type?.type !== 'map_type') {
    const items = parts.map((part) => lower(part.field('value') ?? part));
    return ir.cast(ir.list(node, items), typeNames(element, scope));
  }
  if (parts.some((part) => part.type !== 'keyed_element')) {
    const items = parts.map(lower);
    return maker ? ir.call(node, maker, ir.positional(items)) : ir.list(node, items);
  }
  const entries = parts.flatMap((part): Entry[] => {
    const [key, given] = part.children;
    if (!key || !given) return [];
    const value = lower(given);
    if (!element && /^[\p{L}_][\p{L}\d_]*$/u.test(key.text)) return [{ key: key.text, value }];
    return [ir.entry(lower(key), value)];
  });
  if (maker && isCommand(type, scope)) {
    const args = entries.map(({ key, value }) => ({ name: key, value }));
    return ir.call(node, maker, args);
  }
  const all = entries.flatMap((one) => [one, ...promoted(one, scope)]);
  return ir.cast(
    { kind: 'record', entries: all, type: typeName(type, scope), ...ir.lines(node) },
    typeNames(element, scope),
  );
}

/** The fields of an embedded struct are the outer one's too. */
function promoted({ key, value }: Entry, scope: Scope): Entry[] {
  if (!key || !scope.file.embedded.has(key)) return [];
  if (value.kind === 'name') return [{ value }];
  return value.kind === 'record' ? value.entries.filter((inner) => inner.value.kind !== 'function') : [];
}
