import * as ir from '../../build.ts';
import type { Expr, Stmt } from '../../ir.ts';
import type { Sink } from '../../scope.ts';
import type { Node } from '../../tree.ts';
import type { Scope } from '../scope.ts';
import { classDeclaration, functionOf, initialValue, isClass } from './declarations.ts';
import { isHolder, isType, lastName, nameIn } from './source.ts';
import { declared, write } from './state.ts';

export function statement(node: Node, scope: Scope, sink?: Sink): Stmt[] {
  const at = ir.lines(node);
  const parts = node.children.filter(({ type }) => type !== 'label' && type !== 'annotation');
  const [first, second, third] = parts;
  const nested = (part: Node | undefined, into?: Sink): Stmt[] => scope.inner().statement(part, into);
  if (node.type === 'identifier' && (node.text === 'break' || node.text === 'continue'))
    return [{ kind: node.text, ...at }];
  switch (node.type) {
    case 'block':
    case 'finally_block':
    case 'ERROR':
      return scope.inner().statements(parts, sink);
    case 'property_declaration':
      return local(node, scope);
    case 'function_declaration': {
      scope.define(nameIn(node));
      return [ir.declare(node, scope.expression(node.field('name')), ir.closure(functionOf(node, scope)))];
    }
    case 'assignment':
      return assignment(node, scope);
    case 'return_expression':
      return returning(node, scope);
    case 'throw_expression':
      return [{ kind: 'throw', value: scope.expression(first), ...at }];
    case 'if_expression':
      return [{ kind: 'if', test: scope.expression(first), yes: nested(second, sink), no: nested(third, sink), ...at }];
    case 'when_expression':
      return choosing(node, scope.inner(), sink);
    case 'try_expression':
      return attempt(node, scope, sink);
    case 'for_statement': {
      const inner = scope.inner();
      const over = scope.expression(second);
      return [{ kind: 'loop', over, each: declared(first ?? node, inner), body: inner.statement(third), ...at }];
    }
    case 'while_statement':
    case 'do_while_statement': {
      const test = scope.expression(node.field('condition'));
      return [{ kind: 'loop', test, body: nested(parts.find(({ role }) => role !== 'condition')), ...at }];
    }
    case 'type_alias':
      return [];
    default:
      if (isClass(node)) {
        classDeclaration(node, scope);
        return [];
      }
      if (node.has('++') || node.has('--')) return write(node, scope.expression(first), scope.expression(node));
      return [(sink ?? ir.evaluate)(scope.expression(node))];
  }
}

function local(node: Node, scope: Scope): Stmt[] {
  const variable = node.child('variable_declaration') ?? node.child('multi_variable_declaration');
  if (!variable) return [];
  const given = initialValue(node, scope);
  const value = given && ir.named(given, nameIn(variable));
  const types = scope.types(variable.children.find(isType)?.text);
  return [{ kind: 'assign', target: declared(variable, scope), value, declare: true, types, ...ir.lines(node) }];
}

function assignment(node: Node, scope: Scope): Stmt[] {
  const left = node.field('left');
  const holder = left?.children[0];
  const isField = lastName(left)?.text === 'value' && holder && !isHolder(lastName(holder));
  const target = isField ? ir.member(node, scope.expression(holder), 'value') : scope.expression(left);
  return write(node, target, ir.assigned(node, target, scope.expression(node.field('right'))));
}

function returning(node: Node, scope: Scope): Stmt[] {
  const given = node.children.find(({ role }) => role !== 'label');
  const value = given && scope.expression(given);
  return (
    scope.exits.get(node.field('label')?.text ?? '')?.(node, value) ?? [{ kind: 'return', value, ...ir.lines(node) }]
  );
}

function choosing(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const subject = node.child('when_subject');
  const { setup, held } = ir.hold(node, subject ? scope.expression(subject.children.at(-1)) : ir.literal(node, true));
  const variable = subject?.child('variable_declaration');
  if (variable) setup.push(ir.declare(variable, declared(variable, scope), held));
  const test = (condition: Node): Expr => {
    if (condition.type.endsWith('_test')) return ir.operation(condition, 'compare', [held]);
    const value = scope.expression(condition);
    return subject ? ir.operation(condition, 'equal', [held, value]) : value;
  };
  const arms = node.all('when_entry').map((arm) => {
    const tests = arm.fields('condition').map(test);
    const body = scope.inner().statement(arm.children.at(-1), sink);
    return { test: tests[0] && ir.joined(arm, 'or', tests), body, ...ir.lines(arm) };
  });
  return [...setup, ...ir.switchChain(arms)];
}

function attempt(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const body = scope.statement(node.child('block'), sink);
  const clauses = node.all('catch_block');
  const handlers = clauses.map((clause) => scope.handler(clause, nameIn(clause), clause.children.find(isType), sink));
  return [{ kind: 'try', body, handlers, ...ir.lines(node) }, ...scope.statement(node.child('finally_block'))];
}
