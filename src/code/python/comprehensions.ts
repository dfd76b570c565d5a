import * as ir from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import { type Node, UnreadableCode } from '../tree.ts';
import { dictionaryEntry, part } from './expressions.ts';
import type { Scope } from './scope.ts';
import { boundNames, target } from './targets.ts';

const MAX_CLAUSES = 100;

/** `[f(x) for x in xs if p(x)]` is `items = []`, then `items = [f(x)]` within a loop and a test. */
export function comprehension(node: Node, outer: Scope): Expr {
  const clauses = node.children.filter((child) => child.type === 'for_in_clause' || child.type === 'if_clause');
  if (clauses.length > MAX_CLAUSES) throw new UnreadableCode(`a comprehension has over ${MAX_CLAUSES} clauses`);
  const isRecord = node.type === 'dictionary_comprehension';
  const items = ir.variable(node, ir.madeUpName(node, 'items'));
  const element = node.field('body');

  const lowerFrom = (index: number, scope: Scope): Stmt => {
    const clause = clauses[index];
    if (!clause) {
      const value =
        isRecord && element
          ? ir.record(node, [dictionaryEntry(element, scope)])
          : ir.list(node, [part(node, element, scope)]);
      return ir.assign(node, items, value);
    }
    const left = clause.field('left');
    if (!left) {
      const test = part(clause, clause.children[0], scope);
      return { kind: 'if', test, yes: [lowerFrom(index + 1, scope)], no: [], ...ir.lines(clause) };
    }
    const renamed = new Map(scope.renamed);
    for (const name of boundNames(left)) renamed.set(name, ir.madeUpName(clause, name));
    const inner = { ...scope, renamed };
    const over = part(clause, clause.field('right'), scope);
    return { kind: 'loop', over, each: target(left, inner), body: [lowerFrom(index + 1, inner)], ...ir.lines(clause) };
  };

  const empty = isRecord ? ir.record(node, []) : ir.list(node, []);
  return ir.block(node, [ir.declare(node, items, empty), lowerFrom(0, outer)], items);
}
