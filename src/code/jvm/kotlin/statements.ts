import {
  type Branch,
  declare,
  evaluate,
  hold,
  ifChain,
  lines,
  literal,
  member,
  named,
  operation,
} from '../../build.ts';
import type { Expr, Handler, Stmt, Target } from '../../ir.ts';
import type { Node } from '../../tree.ts';
import { closure } from '../classes.ts';
import { Scope, type Sink } from '../scope.ts';
import { classDeclaration, functionOf, initialValue, isClass } from './declarations.ts';
import { expression } from './expressions.ts';
import { isHolder, isType, lastName, nameIn } from './source.ts';
import { write } from './state.ts';

/** `sink` takes the value of the last statement. */
export function statements(nodes: Node[], scope: Scope, sink?: Sink): Stmt[] {
  return nodes.flatMap((node, at) => statement(node, scope, at === nodes.length - 1 ? sink : undefined));
}

export function statement(node: Node | undefined, scope: Scope, sink?: Sink): Stmt[] {
  if (!node) return [];
  const at = lines(node);
  const parts = node.children.filter(({ type }) => type !== 'label' && type !== 'annotation');
  const [first, second, third] = parts;
  const nested = (part: Node | undefined, into?: Sink): Stmt[] => statement(part, new Scope(scope), into);
  if (node.type === 'identifier' && (node.text === 'break' || node.text === 'continue'))
    return [{ kind: node.text, ...at }];
  switch (node.type) {
    case 'block':
    case 'finally_block':
    case 'ERROR':
      return statements(parts, new Scope(scope), sink);
    case 'property_declaration':
      return local(node, scope);
    case 'function_declaration': {
      scope.define(nameIn(node));
      return [declare(node, expression(node.field('name'), scope), closure(functionOf(node, scope)))];
    }
    case 'assignment':
      return assignment(node, scope);
    case 'return_expression':
      return returning(node, scope);
    case 'throw_expression':
      return [{ kind: 'throw', value: expression(first, scope), ...at }];
    case 'if_expression':
      return [
        { kind: 'if', test: expression(first, scope), yes: nested(second, sink), no: nested(third, sink), ...at },
      ];
    case 'when_expression':
      return choosing(node, new Scope(scope), sink);
    case 'try_expression':
      return attempt(node, scope, sink);
    case 'for_statement': {
      const inner = new Scope(scope);
      const over = expression(second, scope);
      return [{ kind: 'loop', over, each: declared(first ?? node, inner), body: statement(third, inner), ...at }];
    }
    case 'while_statement':
    case 'do_while_statement': {
      const test = expression(node.field('condition'), scope);
      return [{ kind: 'loop', test, body: nested(parts.find(({ role }) => role !== 'condition')), ...at }];
    }
    case 'type_alias':
      return [];
    default:
      if (isClass(node)) {
        classDeclaration(node, scope);
        return [];
      }
      if (node.has('++') || node.has('--')) return write(node, expression(first, scope), expression(node, scope));
      return [(sink ?? evaluate)(expression(node, scope))];
  }
}

/** Each part of `(a, b)` gets the whole value, since the order of its components is not known here. */
export function declared(node: Node, scope: Scope): Target {
  if (node.type !== 'multi_variable_declaration') return scope.declare(node, nameIn(node));
  return { kind: 'pattern', parts: node.children.map((part) => ({ target: declared(part, scope) })) };
}

function local(node: Node, scope: Scope): Stmt[] {
  const variable = node.child('variable_declaration') ?? node.child('multi_variable_declaration');
  if (!variable) return [];
  const given = initialValue(node, scope);
  const value = given && named(given, nameIn(variable));
  const types = scope.types(variable.children.find(isType)?.text);
  return [{ kind: 'assign', target: declared(variable, scope), value, declare: true, types, ...lines(node) }];
}

function assignment(node: Node, scope: Scope): Stmt[] {
  const left = node.field('left');
  const holder = left?.children[0];
  const isField = lastName(left)?.text === 'value' && holder && !isHolder(lastName(holder));
  const target = isField ? member(node, expression(holder, scope), 'value') : expression(left, scope);
  const value = expression(node.field('right'), scope);
  return write(
    node,
    target,
    node.has('=') ? value : operation(node, node.has('+=') ? 'add' : 'other', [target, value]),
  );
}

function returning(node: Node, scope: Scope): Stmt[] {
  const given = node.children.find(({ role }) => role !== 'label');
  const value = given && expression(given, scope);
  return scope.exits.get(node.field('label')?.text ?? '')?.(node, value) ?? [{ kind: 'return', value, ...lines(node) }];
}

function choosing(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const subject = node.child('when_subject');
  const { setup, held } = hold(node, subject ? expression(subject.children.at(-1), scope) : literal(node, true));
  const variable = subject?.child('variable_declaration');
  if (variable) setup.push(declare(variable, declared(variable, scope), held));
  const test = (condition: Node): Expr => {
    if (condition.type.endsWith('_test')) return operation(condition, 'compare', [held]);
    const value = expression(condition, scope);
    return subject ? operation(condition, 'equal', [held, value]) : value;
  };
  const branches: Branch[] = [];
  let otherwise: Stmt[] = [];
  for (const arm of node.all('when_entry')) {
    const [only, ...more] = arm.fields('condition').map(test);
    const body = statement(arm.children.at(-1), new Scope(scope), sink);
    if (only)
      branches.push({ test: more.length > 0 ? operation(arm, 'or', [only, ...more]) : only, body, ...lines(arm) });
    else otherwise = body;
  }
  return [...setup, ...ifChain(branches, otherwise)];
}

function attempt(node: Node, scope: Scope, sink: Sink | undefined): Stmt[] {
  const body = statement(node.child('block'), scope, sink);
  const handlers = node.all('catch_block').map((clause): Handler => {
    const inner = new Scope(scope);
    const name = nameIn(clause);
    inner.define(name);
    const types = scope.types(clause.children.find(isType)?.text);
    return { name, types, body: statement(clause.child('block'), inner, sink), ...lines(clause) };
  });
  return [{ kind: 'try', body, handlers, ...lines(node) }, ...statement(node.child('finally_block'), scope)];
}
