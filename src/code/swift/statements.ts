import * as ir from '../build.ts';
import type { Handler, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { statements } from './bodies.ts';
import { definition } from './functions.ts';
import { bindAll, boundIn, condition, conditionValue, declaredIn, targetOf } from './patterns.ts';
import { identifier, type Scope } from './scope.ts';
import { declareType } from './types.ts';

export function statement(node: Node, scope: Scope, gives = false): Stmt[] {
  const at = ir.lines(node);
  const body = node.child('statements');
  switch (node.type) {
    case 'import_declaration':
      return [{ kind: 'import', specifier: node.child('identifier')?.text.split('.')[0] ?? '', all: true, ...at }];
    case 'class_declaration':
    case 'protocol_declaration':
      return declareType(node, scope);
    case 'typealias_declaration': {
      const [type] = scope.types(node.children.at(-1));
      const target = ir.variable(node, identifier(node.field('name')));
      return type ? [{ kind: 'assign', target, value: ir.dotted(node, type), declare: true, ...at }] : [];
    }
    case 'function_declaration': {
      const fn = definition(node, scope);
      return [ir.hoisted(node, fn.name, ir.closure(fn))];
    }
    case 'property_declaration':
      return declarations(node, scope);
    case 'assignment': {
      const target = scope.expression(node.field('target'));
      const value = ir.assigned(node, target, scope.expression(node.field('result'), node));
      const isDropped = node.has('=') && target.kind === 'name' && target.name === '_';
      return [isDropped ? ir.evaluate(value) : ir.assign(node, target, value)];
    }
    case 'if_statement':
      return lowerIf(node, scope, gives);
    case 'guard_statement': {
      const otherwise = statements(body, scope);
      const { setup, test } = condition(node, scope);
      return [...setup, { kind: 'if', test, yes: [], no: otherwise, ...at }];
    }
    case 'switch_statement':
      return lowerSwitch(node, scope, gives);
    case 'for_statement':
      return [lowerFor(node, scope.inner())];
    case 'while_statement': {
      const inner = scope.inner();
      return [{ kind: 'loop', test: conditionValue(node, inner), body: statements(body, inner), ...at }];
    }
    case 'repeat_while_statement':
      return [{ kind: 'loop', test: scope.expression(node.field('condition')), body: statements(body, scope), ...at }];
    case 'do_statement': {
      const handlers = node.all('catch_block').map((clause) => handler(clause, scope.inner()));
      return [{ kind: 'try', body: statements(body, scope), handlers, ...at }];
    }
    case 'control_transfer_statement': {
      const last = node.children.at(-1);
      if (node.child('throw_keyword')) return [{ kind: 'throw', value: scope.expression(last), ...at }];
      if (node.has('return'))
        return [{ kind: 'return', value: last && scope.expression(last, node, scope.returns), ...at }];
      return node.has('break') || node.has('continue')
        ? [{ kind: node.has('break') ? 'break' : 'continue', ...at }]
        : [];
    }
    case 'ERROR':
    case 'statements':
      return scope.statements(node.children);
    default:
      return [gives ? ir.give(node, scope.expression(node, node, scope.returns)) : ir.evaluate(scope.expression(node))];
  }
}

function declarations(node: Node, scope: Scope): Stmt[] {
  return declaredIn(node).map(({ pattern, find }) => {
    const types = scope.types(find('type_annotation'));
    const value = find('value') && scope.expression(find('value'), node, types);
    return { kind: 'assign', target: targetOf(pattern, scope), value, declare: true, types, ...ir.lines(node) };
  });
}

function lowerIf(node: Node, outer: Scope, gives: boolean): Stmt[] {
  const scope = outer.inner();
  const { setup, test } = condition(node, scope);
  const split = node.child('else')?.from ?? node.to;
  const yes = statements(
    node.all('statements').find(({ from }) => from < split),
    scope,
    gives,
  );
  const rest = node.children.find(({ from }) => from > split);
  const no = rest?.type === 'if_statement' ? lowerIf(rest, outer, gives) : statements(rest, outer, gives);
  return [...setup, { kind: 'if', test, yes, no, ...ir.lines(node) }];
}

function lowerSwitch(node: Node, outer: Scope, gives: boolean): Stmt[] {
  const { setup, held } = ir.hold(node, outer.expression(node.field('expr')));
  const arms = node.all('switch_entry').map((clause) => {
    const scope = outer.inner();
    const patterns = clause.all('switch_pattern');
    const bound = bindAll(boundIn(patterns.slice(0, 1)), held, scope);
    const body = [...bound, ...ir.withoutBreaks(statements(clause.child('statements'), scope, gives))];
    const tests = patterns.map((pattern) => {
      const constant = pattern.children[0]?.child('line_string_literal');
      return constant
        ? ir.operation(pattern, 'equal', [held, scope.expression(constant)])
        : ir.operation(pattern, 'compare', [held]);
    });
    return { test: tests[0] && ir.joined(tests[0], 'or', tests), body, ...ir.lines(clause) };
  });
  return [...setup, ...ir.switchChain(arms)];
}

function lowerFor(node: Node, scope: Scope): Stmt {
  const over = scope.expression(node.field('collection'));
  const each = targetOf(node.field('item') ?? node, scope);
  const filter = node.child('where_clause')?.children.at(-1);
  const yes = statements(node.child('statements'), scope);
  const body: Stmt[] = filter ? [{ kind: 'if', test: scope.expression(filter), yes, no: [], ...ir.lines(node) }] : yes;
  return { kind: 'loop', over, each, body, ...ir.lines(node) };
}

function handler(clause: Node, scope: Scope): Handler {
  const pattern = clause.field('error');
  const [bound] = pattern ? boundIn([pattern]) : [];
  const name = bound ? scope.declare(bound) : scope.alias('error');
  return {
    name,
    types: scope.types(pattern),
    body: statements(clause.child('statements'), scope),
    ...ir.lines(clause),
  };
}
