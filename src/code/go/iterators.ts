import { block, callOf, declare, evaluate, lambda, lines, list, madeUpName, member, variable } from '../build.ts';
import type { Expr } from '../ir.ts';
import type { Node } from '../tree.ts';

/** For `func(yield func(T) bool) { … }`, the list of all that it yields, which is what a `range` over it sees. */
export function yielded(node: Node, iterator: Expr): Expr | undefined {
  const [only, ...others] = node.field('parameters')?.children ?? [];
  const type = only?.field('type');
  if (only?.field('name')?.text !== 'yield' || others.length > 0 || type?.type !== 'function_type') return undefined;
  const at = { line: node.line, end: node.line };
  const given = type.field('parameters')?.children ?? [];
  const isKeyed = given.length === 2 && given[1]?.field('type')?.text !== 'error';
  const parameters = (isKeyed ? ['key', 'item'] : ['item']).map((name) => ({ name }));
  const items = variable(at, madeUpName(node, 'items'));
  const body = [evaluate(callOf(at, member(at, items, 'append'), variable(at, 'item')))];
  const run = evaluate(callOf(at, iterator, lambda(at, parameters, body)));
  return block(lines(node), [declare(at, items, list(at, [])), run], items);
}
