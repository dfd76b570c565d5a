import {
  assign,
  type Branch,
  call,
  evaluate,
  give,
  hold,
  ifChain,
  lines,
  literal,
  member,
  operation,
  variable,
} from '../build.ts';
import type { Handler, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { expression, typeExpression } from './expressions.ts';
import { definition } from './functions.ts';
import { bindAll, boundIn, condition, conditionValue, targetOf } from './patterns.ts';
import { identifier, type Scope } from './scope.ts';
import { declareType } from './types.ts';

/** With `gives`, a body of one expression returns it. */
export function statements(node: Node | undefined, outer: Scope, gives = false): Stmt[] {
  const scope = outer.inner();
  const parts = node?.children ?? [];
  const body = parts.flatMap((part) => statement(part, scope, gives && parts.length === 1));
  return node && /\bsave/i.test(node.text) ? withManagedObjects(body) : body;
}

export function statement(node: Node, scope: Scope, gives = false): Stmt[] {
  const at = lines(node);
  const body = node.child('statements');
  switch (node.type) {
    case 'import_declaration':
      return [{ kind: 'import', specifier: node.child('identifier')?.text.split('.')[0] ?? '', all: true, ...at }];
    case 'class_declaration':
    case 'protocol_declaration':
      return declareType(node, scope);
    case 'typealias_declaration': {
      const [type] = scope.types(node.children.at(-1));
      const target = variable(node, identifier(node.field('name')));
      return type ? [{ kind: 'assign', target, value: typeExpression(node, type), declare: true, ...at }] : [];
    }
    case 'function_declaration': {
      const fn = definition(node, scope);
      const value = { kind: 'function', function: fn, ...at } as const;
      return [{ kind: 'assign', target: variable(node, fn.name), value, declare: true, hoisted: true, ...at }];
    }
    case 'property_declaration':
      return declarations(node, scope);
    case 'assignment': {
      const target = expression(node.field('target'), scope);
      const result = node.field('result');
      const value = result ? expression(result, scope) : literal(node, null);
      if (node.has('='))
        return [target.kind === 'name' && target.name === '_' ? evaluate(value) : assign(node, target, value)];
      return [assign(node, target, operation(node, node.has('+=') ? 'add' : 'other', [target, value]))];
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
      return [{ kind: 'loop', test: expression(node.field('condition'), scope), body: statements(body, scope), ...at }];
    case 'do_statement': {
      const handlers = node.all('catch_block').map((clause) => handler(clause, scope.inner()));
      return [{ kind: 'try', body: statements(body, scope), handlers, ...at }];
    }
    case 'control_transfer_statement': {
      const last = node.children.at(-1);
      if (node.child('throw_keyword')) return [{ kind: 'throw', value: expression(last, scope), ...at }];
      if (node.has('return')) return [{ kind: 'return', value: last && expression(last, scope, scope.returns), ...at }];
      return node.has('break') || node.has('continue')
        ? [{ kind: node.has('break') ? 'break' : 'continue', ...at }]
        : [];
    }
    case 'ERROR':
    case 'statements':
      return node.children.flatMap((child) => statement(child, scope));
    default:
      return [gives ? give(node, expression(node, scope, scope.returns)) : evaluate(expression(node, scope))];
  }
}

/** The parts of `let a: A = x, b = y`, name by name. */
export function declaredIn(node: Node): { pattern: Node; find: (kind: string) => Node | undefined }[] {
  return node.fields('name').map((pattern, at, all) => {
    const parts = node.children.filter(({ from }) => from > pattern.from && from < (all[at + 1]?.from ?? node.to));
    return { pattern, find: (kind) => parts.find(({ role, type }) => role === kind || type === kind) };
  });
}

function declarations(node: Node, scope: Scope): Stmt[] {
  return declaredIn(node).map(({ pattern, find }) => {
    const types = scope.types(find('type_annotation'));
    const value = find('value') && expression(find('value'), scope, types);
    return { kind: 'assign', target: targetOf(pattern, scope), value, declare: true, types, ...lines(node) };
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
  return [...setup, { kind: 'if', test, yes, no, ...lines(node) }];
}

function lowerSwitch(node: Node, outer: Scope, gives: boolean): Stmt[] {
  const { setup, held } = hold(node, expression(node.field('expr'), outer));
  const branches: Branch[] = [];
  let otherwise: Stmt[] = [];
  for (const clause of node.all('switch_entry')) {
    const scope = outer.inner();
    const patterns = clause.all('switch_pattern');
    const bound = bindAll(boundIn(patterns.slice(0, 1)), held, scope);
    const body = [...bound, ...withoutBreaks(statements(clause.child('statements'), scope, gives))];
    const tests = patterns.map((pattern) => {
      const constant = pattern.children[0]?.child('line_string_literal');
      return constant
        ? operation(pattern, 'equal', [held, expression(constant, scope)])
        : operation(pattern, 'compare', [held]);
    });
    const [first] = tests;
    if (first)
      branches.push({ test: tests.length > 1 ? operation(first, 'or', tests) : first, body, ...lines(clause) });
    else otherwise = body;
  }
  return [...setup, ...ifChain(branches, otherwise)];
}

/** In a `switch`, `break` leaves no loop. */
function withoutBreaks(body: Stmt[]): Stmt[] {
  return body
    .filter(({ kind }) => kind !== 'break')
    .map((stmt) => (stmt.kind === 'if' ? { ...stmt, yes: withoutBreaks(stmt.yes), no: withoutBreaks(stmt.no) } : stmt));
}

function lowerFor(node: Node, scope: Scope): Stmt {
  const over = expression(node.field('collection'), scope);
  const each = targetOf(node.field('item') ?? node, scope);
  const filter = node.child('where_clause')?.children.at(-1);
  const yes = statements(node.child('statements'), scope);
  const body: Stmt[] = filter ? [{ kind: 'if', test: expression(filter, scope), yes, no: [], ...lines(node) }] : yes;
  return { kind: 'loop', over, each, body, ...lines(node) };
}

function handler(clause: Node, scope: Scope): Handler {
  const pattern = clause.field('error');
  const [bound] = pattern ? boundIn([pattern]) : [];
  const name = bound ? scope.declare(bound) : scope.alias('error');
  return { name, types: scope.types(pattern), body: statements(clause.child('statements'), scope), ...lines(clause) };
}

/** Core Data inserts an object as it is made, with `Entity(context:)`, and saves what is set on it afterwards. */
function withManagedObjects(body: Stmt[]): Stmt[] {
  const inserts = new Map<Stmt, Stmt[]>();
  for (const stmt of body) {
    if (stmt.kind !== 'assign' || stmt.target.kind !== 'name' || stmt.value?.kind !== 'call') continue;
    const { target, value } = stmt;
    if (value.callee.kind !== 'name' || value.args.length !== 1 || value.args[0]?.name !== 'context') continue;
    const last = body.findLast(
      (one) =>
        one.kind === 'assign' &&
        one.target.kind === 'member' &&
        one.target.object.kind === 'name' &&
        one.target.object.name === target.name,
    );
    if (!last) continue;
    const save = member(last, variable(last, 'PersistentModel'), 'save');
    inserts.set(last, [evaluate(call(last, save, [{ value: literal(last, value.callee.name) }, { value: target }]))]);
  }
  return body.flatMap((stmt) => [stmt, ...(inserts.get(stmt) ?? [])]);
}
