import * as ir from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import type { Scope } from './scope.ts';

/** How many earlier cases are still named in a test that they fall through to. */
const MAX_FALLTHROUGH = 16;

export function ifStatement(node: Node, scope: Scope): Stmt[] {
  const branches: ir.Branch[] = [];
  let next: Node | undefined = node;
  for (; next?.type === 'if_statement'; next = next.field('alternative')?.children[0]) {
    const test = scope.expression(next.field('condition'), next);
    branches.push({ test, body: scope.statement(next.field('consequence')), ...ir.lines(next) });
  }
  return ir.ifChain(branches, scope.statement(next));
}

export function switchStatement(node: Node, outer: Scope): Stmt[] {
  const scope = outer.with({ breaks: 'switch' });
  const { setup, held } = ir.hold(node, scope.expression(node.field('value'), node));
  const chains = [setup];
  const clauses = node.field('body')?.children ?? [];
  let branches: ir.Branch[] = [];
  let otherwise: Stmt[] = [];
  let tests: Expr[] = [];
  let isDefault = false;
  for (const clause of clauses) {
    const value = clause.field('value');
    if (value) tests.push(ir.operation(value, 'equal', [held, scope.expression(value)]));
    else isDefault = true;
    const code = clause.fields('body');
    if (code.length === 0) continue;
    const body = scope.statements(code);
    if (isDefault) otherwise = otherwise.concat(body);
    else branches.push({ test: ir.joined(clause, 'or', tests), body, ...ir.lines(clause) });
    if (leaves(code.at(-1)) || clause === clauses.at(-1)) {
      tests = [];
      isDefault = false;
    } else {
      // The next case runs as well, so it starts a new chain whose first test admits this one.
      chains.push(ir.ifChain(branches, []));
      branches = [];
      tests = tests.slice(-MAX_FALLTHROUGH);
    }
  }
  return [...chains.flat(), ...ir.ifChain(branches, otherwise)];
}

function leaves(node: Node | undefined): boolean {
  let last = node;
  while (last?.type === 'if_statement') {
    if (!leaves(last.field('consequence'))) return false;
    last = last.field('alternative')?.children[0];
  }
  if (last?.type === 'statement_block') return leaves(last.children.at(-1));
  if (last?.type === 'try_statement') return leaves(last.field('body'));
  return /^(break|continue|return|throw)_statement$/.test(last?.type ?? '');
}
