import * as ir from '../build.ts';
import type { Entry, Expr } from '../ir.ts';
import type { Node } from '../tree.ts';
import { spelledOut } from './callbacks.ts';
import type { Scope } from './scope.ts';

/** `<A b={c} />` is `A({ b: c })`, and `<div b={c} />` is `jsx('div', { b: c })`. A fragment's tag is empty. */
export function jsxElement(node: Node, scope: Scope): Expr {
  const opening = node.child('jsx_opening_element') ?? node;
  const entries = opening.fields('attribute').map((attribute) => prop(attribute, scope));
  const children = opening === node ? [] : node.children.flatMap((child) => content(child, scope));
  if (children.length > 0) entries.push({ key: 'children', value: ir.list(node, children) });
  const props = { value: ir.record(node, entries) };
  const name = opening.field('name');
  if (name && !/^[a-z][^.]*$/.test(name.text)) return ir.call(node, scope.expression(name), [props]);
  return ir.call(node, ir.variable(opening, 'jsx'), [{ value: ir.literal(opening, name?.text ?? '') }, props]);
}

function prop(node: Node, scope: Scope): Entry {
  const [name, given] = node.children;
  if (node.type !== 'jsx_attribute' || !name) return { value: scope.expression(node) };
  if (!given) return { key: name.text, value: ir.literal(node, true) };
  // A quoted attribute has no backslash escapes.
  const value = given.type === 'string' ? ir.literal(given, given.text.slice(1, -1)) : scope.expression(given);
  const isSetter = /^on[A-Z]/.test(name.text) && value.kind === 'name' && /^set[A-Z]/.test(value.name);
  return { key: name.text, value: ir.named(isSetter ? spelledOut(given, value) : value, name.text) };
}

function content(node: Node, scope: Scope): Expr[] {
  if (node.type === 'jsx_text' || node.type === 'html_character_reference') {
    const words = node.text.trim();
    return words ? [ir.literal(node, words)] : [];
  }
  const isTag = node.type === 'jsx_opening_element' || node.type === 'jsx_closing_element';
  return isTag || node.children.length === 0 ? [] : [scope.expression(node)];
}
