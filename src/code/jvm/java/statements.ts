import { type Branch, call, declare, evaluate, hold, ifChain, lines, named, operation } from '../../build.ts';
import type { Expr, Handler, Stmt } from '../../ir.ts';
import type { Node } from '../../tree.ts';
import { cast, positional } from '../idioms.ts';
import { Scope, type Sink } from '../scope.ts';
import { classDeclaration, isClass } from './declarations.ts';
import { argumentsIn, assignment, expression } from './expressions.ts';

/** `sink` takes what a `yield` gives. */
export function statement(node: Node | undefined, scope: Scope, sink?: Sink): Stmt[] {
  if (!node) return [];
  const at = lines(node);
  const [first] = node.children;
  const value = (role: string): Expr => expression(node.field(role), scope);
  const nested = (role: string): Stmt[] => statement(node.field(role), new Scope(scope), sink);
  switch (node.type) {
    case 'block':
    case 'constructor_body':
    case 'synchronized_statement':
    case 'labeled_statement':
    case 'finally_clause': {
      const inner = new Scope(scope);
      return node.children.flatMap((child) => statement(child, inner, sink));
    }
    case 'expression_statement':
      return statement(first, scope);
    case 'assignment_expression':
    case 'update_expression':
      return [assignment(node, scope)];
    case 'local_variable_declaration':
    case 'field_declaration':
      return node.fields('declarator').flatMap((one) => local(one, node, scope));
    case 'explicit_constructor_invocation': {
      if (node.field('constructor')?.type !== 'super') return [];
      return [evaluate(call(node, { kind: 'super', ...at }, positional(argumentsIn(node, scope))))];
    }
    case 'return_statement':
      return [{ kind: 'return', value: first && expression(first, scope), ...at }];
    case 'yield_statement':
      return [(sink ?? evaluate)(expression(first, scope))];
    case 'throw_statement':
      return [{ kind: 'throw', value: expression(first, scope), ...at }];
    case 'break_statement':
      return [{ kind: 'break', ...at }];
    case 'continue_statement':
      return [{ kind: 'continue', ...at }];
    case 'if_statement':
      return [{ kind: 'if', test: value('condition'), yes: nested('consequence'), no: nested('alternative'), ...at }];
    case 'while_statement':
    case 'do_statement':
    case 'for_statement':
      return loop(node, new Scope(scope), sink);
    case 'enhanced_for_statement': {
      const over = cast(value('value'), scope.types(node.field('type')?.text));
      const inner = new Scope(scope);
      const each = inner.declare(node.field('name') ?? node);
      return [{ kind: 'loop', over, each, body: statement(node.field('body'), inner, sink), ...at }];
    }
    case 'switch_expression':
      return switching(node, scope);
    case 'try_statement':
    case 'try_with_resources_statement':
      return attempt(node, new Scope(scope), sink);
    default:
      if (!isClass(node)) return [evaluate(expression(node, scope))];
      classDeclaration(node, scope);
      return [];
  }
}

function local(declarator: Node, typed: Node, scope: Scope): Stmt[] {
  const name = declarator.field('name');
  const given = declarator.field('value');
  if (!name) return [];
  const value = given && named(expression(given, scope), name.text);
  const types = scope.types(typed.field('type')?.text);
  return [{ kind: 'assign', target: scope.declare(name), value, declare: true, types, ...lines(typed) }];
}

function loop(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const parts = (role: string): Stmt[] => node.fields(role).flatMap((part) => statement(part, scope, sink));
  const setup = parts('init');
  const condition = node.field('condition');
  const test = condition && expression(condition, scope);
  return [...setup, { kind: 'loop', test, body: [...parts('body'), ...parts('update')], ...lines(node) }];
}

function attempt(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const opened = node.field('resources')?.children.flatMap((resource) => local(resource, resource, scope)) ?? [];
  const body = [...opened, ...statement(node.field('body'), scope, sink)];
  const handlers = node.all('catch_clause').map((clause): Handler => {
    const inner = new Scope(scope);
    const caught = clause.child('catch_formal_parameter');
    const name = caught?.field('name')?.text ?? '';
    inner.define(name);
    const types = scope.types(caught?.child('catch_type')?.text);
    return { name, types, body: statement(clause.field('body'), inner, sink), ...lines(clause) };
  });
  return [{ kind: 'try', body, handlers, ...lines(node) }, ...statement(node.child('finally_clause'), scope)];
}

export function switching(node: Node, outer: Scope, sink?: Sink): Stmt[] {
  const scope = new Scope(outer);
  const { setup, held } = hold(node, expression(node.field('condition'), scope));
  const branches: Branch[] = [];
  let otherwise: Stmt[] = [];
  let tests: Expr[] = [];
  for (const arm of node.field('body')?.children ?? []) {
    const labels = arm.all('switch_label');
    const bound: Stmt[] = [];
    for (const label of labels.flatMap(({ children }) => children)) {
      const [type, name] = label.child('type_pattern')?.children ?? [];
      if (name) bound.push(declare(label, scope.declare(name), cast(held, scope.types(type?.text))));
      tests.push(operation(label, name ? 'compare' : 'equal', name ? [held] : [held, expression(label, scope)]));
    }
    const steps = arm.children.filter(({ type }) => type !== 'switch_label');
    if (steps.length === 0) continue;
    const lowered = steps.flatMap((step) =>
      sink && arm.type === 'switch_rule' && step.type === 'expression_statement'
        ? [sink(expression(step.children[0], scope))]
        : statement(step, scope, sink),
    );
    const body = [...bound, ...withoutBreaks(lowered)];
    if (labels.some((label) => label.has('default'))) otherwise = body;
    else branches.push({ test: operation(arm, 'or', tests), body, ...lines(arm) });
    tests = [];
  }
  return [...setup, ...ifChain(branches, otherwise)];
}

/** A `break` in a switch only ends its arm. */
function withoutBreaks(body: Stmt[]): Stmt[] {
  return body
    .filter(({ kind }) => kind !== 'break')
    .map((stmt) => (stmt.kind === 'if' ? { ...stmt, yes: withoutBreaks(stmt.yes), no: withoutBreaks(stmt.no) } : stmt));
}
