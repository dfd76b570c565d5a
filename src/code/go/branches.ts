import { type Branch, block, declare, hold, ifChain, joined, lines, operation, variable } from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { narrowed } from './expressions.ts';
import type { Scope } from './scope.ts';
import { simpleName, typeValue } from './types.ts';

export function ifStatement(node: Node, outer: Scope): Stmt[] {
  const scope = outer.inner();
  const setup = scope.statement(node.field('initializer'));
  const branches: Branch[] = [];
  let at: Node | undefined = node;
  for (; at?.type === 'if_statement'; at = at.field('alternative')) {
    const own = at === node ? [] : scope.statement(at.field('initializer'));
    const test = scope.expression(at.field('condition') ?? at);
    const body = scope.statement(at.field('consequence'));
    branches.push({ test: own.length > 0 ? block(test, own, test) : test, body, ...lines(at) });
  }
  return [...setup, ...ifChain(branches, scope.statement(at))];
}

export function valueSwitch(node: Node, scope: Scope): Stmt[] {
  const setup = scope.statement(node.field('initializer'));
  const value = node.field('value');
  const subject = value && hold(value, scope.expression(value));
  const cases = node.children.filter(({ type }) => type.endsWith('_case'));
  const bodyOf = (one: Node): Stmt[] => {
    const own = one.child('statement_list');
    const next = own?.children.at(-1)?.type === 'fallthrough_statement' ? cases[cases.indexOf(one) + 1] : undefined;
    return scope.inner().statements([own, next?.child('statement_list')]);
  };
  const branches = node.all('expression_case').map((one): Branch => {
    const tests = (one.field('value')?.children ?? []).map((option) => {
      const test = scope.expression(option);
      return subject ? operation(option, 'equal', [subject.held, test]) : test;
    });
    return { test: joined(one.field('value') ?? one, 'or', tests), body: bodyOf(one), ...lines(one) };
  });
  return [...setup, ...(subject?.setup ?? []), ...ifChain(branches, node.all('default_case').flatMap(bodyOf))];
}

export function typeSwitch(node: Node, scope: Scope): Stmt[] {
  const setup = scope.statement(node.field('initializer'));
  const value = node.field('value');
  const subject = hold(value ?? node, scope.expression(value, node));
  const alias = node.field('alias')?.children[0];
  const bodyOf = (one: Node): Stmt[] => {
    const inner = scope.inner();
    const types = one.fields('type');
    const given = narrowed(value, subject.held, types, scope);
    const at = { line: one.line, end: one.line };
    const bound = alias ? [declare(at, variable(at, inner.declare(alias, simpleName(types[0]))), given)] : [];
    return [...bound, ...inner.statement(one.child('statement_list'))];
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
    const inner = scope.inner();
    waits.push(...inner.statement(one.field('communication')));
    // Two cases may declare one name, and both are assigned before either runs.
    for (const name of one.field('communication')?.field('left')?.children ?? []) scope.reserve(name.text);
    const test = operation({ line: one.line, end: one.line }, 'compare', []);
    return { test, body: inner.statement(one.child('statement_list')), ...lines(one) };
  });
  return [...waits, ...ifChain(branches.slice(0, -1), branches.at(-1)?.body ?? [])];
}
