import { dotted } from '../build.ts';
import type { Expr, TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';
import type { Scope } from './scope.ts';

const PRIMITIVE = /^(string|bool|byte|rune|error|any|u?int(8|16|32|64)?|uintptr|float(32|64)|complex(64|128))$/;

export const isPrimitive = (name: string): boolean => PRIMITIVE.test(name);

/** Looks through pointers, parentheses and type arguments. */
export function bare(type: Node | undefined): Node | undefined {
  let at = type;
  while (at && /^(pointer_type|parenthesized_type|generic_type|type_elem)$/.test(at.type)) at = at.children[0];
  return at;
}

/** What a slice, array, map or channel holds. */
export const elementOf = (type: Node | undefined): Node | undefined => type?.field('element') ?? type?.field('value');

/** The name of a declared type, less its package. */
export function simpleName(type: Node | undefined): string | undefined {
  const named = bare(type);
  if (named?.type === 'qualified_type' || named?.type === 'selector_expression') return named.children[1]?.text;
  return named?.type.endsWith('identifier') && !isPrimitive(named.text) ? named.text : undefined;
}

/** The dotted name of a declared type. */
export function typeName(type: Node | undefined, scope: Scope): string | undefined {
  const name = simpleName(type);
  const from = name && bare(type)?.children[0]?.text;
  return from ? `${scope.file.imports.get(from)?.local ?? from}.${name}` : name;
}

export function typeNames(type: Node | undefined, scope: Scope): TypeNames {
  const name = typeName(type, scope);
  if (name) return [name];
  const element = elementOf(bare(type));
  return element ? typeNames(element, scope) : [];
}

export function typeValue(type: Node | undefined, scope: Scope): Expr | undefined {
  const name = typeName(type, scope);
  return type && name ? dotted(type, name, 2) : undefined;
}

/** The type's name, where an expression shows it: `T{}`, `&T{}`, `T(x)`, or a variable declared so. */
export function evidentType(node: Node | undefined, scope: Scope): string | undefined {
  if (node?.type === 'unary_expression' && node.has('&')) return evidentType(node.children[0], scope);
  if (node?.type === 'composite_literal') return simpleName(node.field('type'));
  if (node?.type === 'identifier') return scope.typeOf(node.text);
  // A conversion reads like a call. Only the customary name of a message type tells them apart.
  const callee = node?.type === 'call_expression' ? simpleName(node.field('function')) : undefined;
  return callee && /(Msg|Message)$/.test(callee) && !/^(new|make|create|get|to)/i.test(callee) ? callee : undefined;
}
