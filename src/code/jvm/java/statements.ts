import * as ir from '../../build.ts';
import type { Expr, Stmt } from '../../ir.ts';
import type { Sink } from '../../scope.ts';
import type { Node } from '../../tree.ts';
import type { Scope } from '../scope.ts';
import { argumentsIn, classDeclaration, isClass } from './declarations.ts';

/** `sink` takes what a `yield` gives. */
export function statement(node: Node, scope: Scope, sink?: Sink): Stmt[] {
  const at = ir.lines(node);
  const [first] = node.children;
  const value = (role: string): Expr => scope.expression(node.field(role));
  const nested = (role: string): Stmt[] => scope.inner().statement(node.field(role), sink);
  switch (node.type) {
    case 'block':
    case 'constructor_body':
    case 'synchronized_statement':
    case 'labeled_statement':
    case 'finally_clause': {
      const inner = scope.inner();
      return node.children.flatMap((child) => inner.statement(child, sink));
    }
    case 'expression_statement':
      return scope.statement(first);
    case 'assignment_expression':
    case 'update_expression':
      return [assignment(node, scope)];
    case 'local_variable_declaration':
    case 'field_declaration':
      return node.fields('declarator').flatMap((one) => local(one, node, scope));
    case 'explicit_constructor_invocation': {
      if (node.field('constructor')?.type !== 'super') return [];
      return [ir.evaluate(ir.call(node, { kind: 'super', ...at }, argumentsIn(node, scope)))];
    }
    case 'return_statement':
      return [{ kind: 'return', value: first && scope.expression(first), ...at }];
    case 'yield_statement':
      return [(sink ?? ir.evaluate)(scope.expression(first))];
    case 'throw_statement':
      return [{ kind: 'throw', value: scope.expression(first), ...at }];
    case 'break_statement':
      return [{ kind: 'break', ...at }];
    case 'continue_statement':
      return [{ kind: 'continue', ...at }];
    case 'if_statement':
      return [{ kind: 'if', test: value('condition'), yes: nested('consequence'), no: nested('alternative'), ...at }];
    case 'while_statement':
    case 'do_statement':
    case 'for_statement':
      return loop(node, scope.inner(), sink);
    case 'enhanced_for_statement': {
      const over = ir.cast(value('value'), scope.types(node.field('type')?.text));
      const inner = scope.inner();
      const each = inner.declare(node.field('name') ?? node);
      return [{ kind: 'loop', over, each, body: inner.statement(node.field('body'), sink), ...at }];
    }
    case 'switch_expression':
      return switching(node, scope);
    case 'try_statement':
    case 'try_with_resources_statement':
      return attempt(node, scope.inner(), sink);
    default:
      if (!isClass(node)) return [ir.evaluate(scope.expression(node))];
      classDeclaration(node, scope);
      return [];
  }
}

function local(declarator: Node, typed: Node, scope: Scope): Stmt[] {
  const name = declarator.field('name');
  const given = declarator.field('value');
  if (!name) return [];
  const value = given && ir.named(scope.expression(given), name.text);
  const types = scope.types(typed.field('type')?.text);
  return [{ kind: 'assign', target: scope.declare(name), value, declare: true, types, ...ir.lines(typed) }];
}

function loop(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const parts = (role: string): Stmt[] => node.fields(role).flatMap((part) => scope.statement(part, sink));
  const setup = parts('init');
  const condition = node.field('condition');
  const test = condition && scope.expression(condition);
  return [...setup, { kind: 'loop', test, body: [...parts('body'), ...parts('update')], ...ir.lines(node) }];
}

function attempt(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const opened = node.field('resources')?.children.flatMap((resource) => local(resource, resource, scope)) ?? [];
  const body = [...opened, ...scope.statement(node.field('body'), sink)];
  const handlers = node.all('catch_clause').map((clause) => {
    const caught = clause.child('catch_formal_parameter');
    return scope.handler(clause, caught?.field('name')?.text ?? '', caught?.child('catch_type'), sink);
  });
  return [{ kind: 'try', body, handlers, ...ir.lines(node) }, ...scope.statement(node.child('finally_clause'))];
}

export function switching(node: Node, outer: Scope, sink?: Sink): Stmt[] {
  const scope = outer.inner();
  const { setup, held } = ir.hold(node, scope.expression(node.field('condition')));
  const arms: ir.Arm[] = [];
  let tests: Expr[] = [];
  for (const arm of node.field('body')?.children ?? []) {
    const labels = arm.all('switch_label');
    const bound: Stmt[] = [];
    for (const label of labels.flatMap(({ children }) => children)) {
      const [type, name] = label.child('type_pattern')?.children ?? [];
      if (name) bound.push(ir.declare(label, scope.declare(name), ir.cast(held, scope.types(type?.text))));
      tests.push(ir.operation(label, name ? 'compare' : 'equal', name ? [held] : [held, scope.expression(label)]));
    }
    const steps = arm.children.filter(({ type }) => type !== 'switch_label');
    if (steps.length === 0) continue;
    const lowered = steps.flatMap((step) =>
      sink && arm.type === 'switch_rule' && step.type === 'expression_statement'
        ? [sink(scope.expression(step.children[0]))]
        : scope.statement(step, sink),
    );
    const test = labels.some((label) => label.has('default')) ? undefined : ir.operation(arm, 'or', tests);
    arms.push({ test, body: [...bound, ...ir.withoutBreaks(lowered)], ...ir.lines(arm) });
    tests = [];
  }
  return [...setup, ...ir.switchChain(arms)];
}

export function assignment(node: Node, scope: Scope): Stmt {
  const target = scope.expression(node.children[0]);
  const right = node.field('right');
  const value = right ? scope.expression(right) : ir.literal(node, 1);
  return ir.assign(node, target, ir.assigned(node, target, value));
}
