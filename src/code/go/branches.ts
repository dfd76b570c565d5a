import { type Branch, block, declare, hold, ifChain, lines, literal, operation, variable } from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { expression, narrowed } from './expressions.ts';
import type { Scope } from './scope.ts';
import { statements } from './statements.ts';
import { simpleName, typeValue } from './types.ts';

export function ifStatement(node: Node, outer: Scope): Stmt[] {
  const scope = outer.block();
  const setup = statements([node.field('initializer')], scope);
  const branches: Branch[] = [];
  let at: Node | undefined = node;
  for (; at?.type === 'if_statement'; at = at.field('alternative')) {
    const own = at === node ? [] : statements([at.field('initializer')], scope);
    const test = expression(at.field('condition') ?? at, scope);
    const body = statements([at.field('consequence')], scope);
    branches.push({ test: own.length > 0 ? block(test, own, test) : test, body, ...lines(at) });
  }
  return [...setup, ...ifChain(branches, statements([at], scope))];
}

export function valueSwitch(node: Node, scope: Scope): Stmt[] {
  const setup = statements([node.field('initializer')], scope);
  const value = node.field('value');
  const subject = value && hold(value, expression(value, scope));
  const cases = node.children.filter(({ type }) => type.endsWith('_case'));
  const bodyOf = (one: Node): Stmt[] => {
    const own = one.child('statement_list');
    const next = own?.children.at(-1)?.type === 'fallthrough_statement' ? cases[cases.indexOf(one) + 1] : undefined;
    return statements([own, next?.child('statement_list')], scope.block());
  };
  const branches = node.all('expression_case').map((one): Branch => {
    const tests = (one.field('value')?.children ?? []).map((option) => {
      const test = expression(option, scope);
      return subject ? operation(option, 'equal', [subject.held, test]) : test;
    });
    const test = tests.length === 1 && tests[0] ? tests[0] : operation(one.field('value') ?? one, 'or', tests);
    return { test, body: bodyOf(one), ...lines(one) };
  });
  return [...setup, ...(subject?.setup ?? []), ...ifChain(branches, node.all('default_case').flatMap(bodyOf))];
}

export function typeSwitch(node: Node, scope: Scope): Stmt[] {
  const setup = statements([node.field('initializer')], scope);
  const value = node.field('value');
  const subject = hold(value ?? node, value ? expression(value, scope) : literal(node, null));
  const alias = node.field('alias')?.children[0];
  const bodyOf = (one: Node): Stmt[] => {
    const inner = scope.block();
    const types = one.fields('type');
    const given = narrowed(value, subject.held, types, scope);
    const at = { line: one.line, end: one.line };
    const bound = alias ? [declare(at, variable(at, inner.declare(alias, simpleName(types[0]))), given)] : [];
    return [...bound, ...statements([one.child('statement_list')], inner)];
  };
  const branches = node.all('type_case').map((one): Branch => {
    const types = one.fields('type').flatMap((type): Expr | [] => typeValue(type, scope) ?? []);
    const test = operation({ line: one.line, end: one.line }, 'compare', [subject.held, ...types]);
    return { test, body: bodyOf(one), ...lines(one) };
  });
  return [...setup, ...subject.setup, ...ifChain(branches, node.all('default_case').flatMap(bodyOf))];
}

/** Every case is waited for, and then any one of them runs. */
export function select(node: Node, scope: Scope): Stmt[] {
  const waits: Stmt[] = [];
  const branches = node.children.map((one): Branch => {
    const inner = scope.block();
    waits.push(...statements([one.field('communication')], inner));
    // Two cases may declare one name, and both are assigned before either runs.
    for (const name of one.field('communication')?.field('left')?.children ?? []) scope.reserve(name.text);
    const test = operation({ line: one.line, end: one.line }, 'compare', []);
    return { test, body: statements([one.child('statement_list')], inner), ...lines(one) };
  });
  return [...waits, ...ifChain(branches.slice(0, -1), branches.at(-1)?.body ?? [])];
}
