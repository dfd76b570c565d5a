import { declare, literal, lookup, member, operation } from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { stringOf } from './macros.ts';
import { bindLocal, isTypeName, isWrapper, type Scope, segmentsOf, variantField, variantOf } from './scope.ts';

/** Declares the variables of a pattern. `value` is used once for each, so it must be held. */
export function bindPattern(node: Node | undefined, value: Expr, scope: Scope): Stmt[] {
  if (!node) return [];
  const parts = node.children.filter(({ role }) => role !== 'type' && role !== 'condition');
  switch (node.type) {
    case 'identifier':
    case 'shorthand_field_identifier':
      return isTypeName(node.text) ? [] : [declare(node, bindLocal(node, scope), value)];
    case 'tuple_pattern':
      return positioned(node, parts).flatMap(([part, at]) => {
        const piece = lookup(part, value, literal(part, at));
        return bindPattern(part, at < 0 ? value : piece, scope);
      });
    case 'tuple_struct_pattern': {
      const path = segmentsOf(node.field('type'));
      if (isWrapper(path)) return bindPattern(parts[0], value, scope);
      // An error tells of the call that failed, and holds none of its result.
      if (path.at(-1) === 'Err') return bindPattern(parts[0], operation(node, 'compare', [value]), scope);
      const variant = variantOf(path, scope);
      return positioned(node, parts).flatMap(([part, at]) => {
        const field = variant ? variantField(variant.name, at) : String(at);
        return bindPattern(part, at < 0 ? value : member(part, value, field), scope);
      });
    }
    case 'field_pattern': {
      const name = node.field('name');
      return bindPattern(node.field('pattern') ?? name, member(node, value, name?.text ?? ''), scope);
    }
    case 'or_pattern':
      return parts.reduce<Stmt[]>((before, part) => {
        const yes = bindPattern(part, value, scope);
        if (before.length === 0) return yes;
        const test = operation(part, 'compare', [value]);
        return [{ kind: 'if', test, yes, no: before, line: node.line, end: node.end }];
      }, []);
    case 'scoped_identifier':
    case 'range_pattern':
      return [];
    default:
      return parts.flatMap((part) => bindPattern(part, value, scope));
  }
}

/** The grammar gives a `_` no node, so positions are counted by commas. After a `..` they are unknown, and -1. */
function positioned(node: Node, parts: Node[]): [Node, number][] {
  let from = node.field('type')?.to ?? node.from;
  let position = 0;
  let known = true;
  return parts.map((part) => {
    position += node.text.slice(from - node.from, part.from - node.from).split(',').length - 1;
    from = part.to;
    known &&= part.type !== 'remaining_field_pattern';
    return [part, known ? position : -1];
  });
}

export function patternTest(node: Node, value: Expr): Expr {
  const inner = node.type === 'match_pattern' ? node.children[0] : node;
  if (inner?.type !== 'string_literal') return operation(node, 'compare', [value]);
  return operation(node, 'equal', [value, literal(inner, stringOf(inner))]);
}
