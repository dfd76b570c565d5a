import * as ir from '../build.ts';
import type { Expr, Lines, Stmt, Target } from '../ir.ts';
import type { Node } from '../tree.ts';
import { shelfWrite } from './objects.ts';
import type { Scope } from './scope.ts';

const SEQUENCES = new Set(['pattern_list', 'tuple_pattern', 'list_pattern', 'tuple', 'list', 'expression_list']);
const WRAPPERS = new Set(['list_splat_pattern', 'list_splat', 'as_pattern_target', 'parenthesized_expression']);

export function target(node: Node, scope: Scope): Target {
  const [inner] = node.children;
  const isBracketed = node.type === 'tuple_pattern' && !node.text.includes(',');
  if ((WRAPPERS.has(node.type) || isBracketed) && inner) return target(inner, scope);
  if (node.type === 'identifier') return ir.variable(node, scope.meaning(node.text) ?? node.text);
  if (node.type === 'subscript') return subscript(node, scope);
  if (!SEQUENCES.has(node.type)) return scope.expression(node);
  // After a starred part, positions count from the end, which is not known.
  const star = node.children.findIndex((child) => child.type.startsWith('list_splat'));
  const parts = node.children.map((child, index) =>
    star !== -1 && index >= star ? { target: target(child, scope) } : { key: `${index}`, target: target(child, scope) },
  );
  return { kind: 'pattern', parts };
}

/** The variables that a target binds. */
export function boundNames(node: Node): string[] {
  if (node.type === 'identifier') return [node.text];
  return SEQUENCES.has(node.type) || WRAPPERS.has(node.type) ? node.children.flatMap(boundNames) : [];
}

export function bind(at: Lines, node: Node, value: Expr, scope: Scope): Stmt[] {
  const written = target(node, scope);
  const shelved = shelfWrite(written, value, scope.given);
  if (shelved) return [shelved];
  if (written.kind === 'name') scope.given.set(written.name, value);
  const names = boundNames(node);
  const locals = names.filter((name) => !scope.outer.has(name));
  ir.named(value, ir.nameOf(written));
  if (names.length > 0 && locals.length === names.length) return [ir.declare(at, written, value)];
  // A pattern may mix local and outer names: declare the first kind, then write them all.
  const declarations = locals.map((name) => ir.declare(at, ir.variable(at, name), ir.literal(at, null)));
  return [...declarations, ir.assign(at, written, value)];
}

export function subscript(node: Node, scope: Scope): Expr {
  const object = scope.expression(node.field('value'), node);
  const [key, ...more] = node.fields('subscript');
  if (!key || more.length > 0 || key.type === 'slice') return ir.lookup(node, object);
  return ir.lookup(node, object, scope.expression(key));
}
