import { assign, call, declare, evaluate, give, lines, operation, variable } from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { assignment, place, specification } from './assignments.ts';
import { ifStatement, select, typeSwitch, valueSwitch } from './branches.ts';
import { receive, send } from './channels.ts';
import { functionDeclaration, methodDeclaration, typeDeclaration } from './declarations.ts';
import { isTea, post } from './frameworks.ts';
import type { Scope } from './scope.ts';
import { evidentType } from './types.ts';

const POSITION = /^([ijkn]|idx|index|\w+(Idx|Index))$/;

export function statement(node: Node, scope: Scope): Stmt[] {
  const [first, second] = node.children;
  switch (node.type) {
    case 'block':
      return scope.inner().statements(node.children);
    case 'statement_list':
    case 'labeled_statement':
    case 'var_declaration':
    case 'var_spec_list':
    case 'const_declaration':
    case 'type_declaration':
    case 'ERROR':
      return scope.statements(node.children);
    case 'var_spec':
    case 'const_spec':
      return specification(node, scope);
    case 'type_spec':
    case 'type_alias':
      return typeDeclaration(node, scope);
    case 'function_declaration':
      return functionDeclaration(node, scope);
    case 'method_declaration':
      return methodDeclaration(node, scope);
    case 'short_var_declaration':
    case 'assignment_statement':
      return assignment(node, scope);
    case 'receive_statement':
    case 'expression_statement':
    case 'go_statement':
    case 'defer_statement':
      return node.field('left') ? assignment(node, scope) : first ? [effect(first, scope)] : [];
    case 'inc_statement':
    case 'dec_statement':
      return first ? [assign(node, place(first, scope), operation(node, 'other', [scope.expression(first)]))] : [];
    case 'send_statement':
      return first && second ? [evaluate(send(node, scope.expression(first), scope.expression(second)))] : [];
    case 'return_statement':
      return returning(node, first?.children ?? [], scope);
    case 'if_statement':
      return ifStatement(node, scope);
    case 'expression_switch_statement':
      return valueSwitch(node, scope.inner({ inSwitch: true }));
    case 'type_switch_statement':
      return typeSwitch(node, scope.inner({ inSwitch: true }));
    case 'select_statement':
      return select(node, scope.inner({ inSwitch: true }));
    case 'for_statement':
      return loop(node, scope.inner({ inSwitch: false }));
    case 'break_statement':
      return scope.inSwitch && !first ? [] : [{ kind: 'break', ...lines(node) }];
    case 'continue_statement':
      return [{ kind: 'continue', ...lines(node) }];
    default:
      return [];
  }
}

function effect(node: Node, scope: Scope): Stmt {
  // A receive whose value is dropped only waits for a signal.
  const value = scope.expression(node.has('<-') ? (node.children[0] ?? node) : node);
  return node.field('function')?.text === 'panic' ? { kind: 'throw', value, ...lines(node) } : evaluate(value);
}

/** An `error` after other results is left out, so that `(T, error)` gives a plain `T`. */
function returning(node: Node, given: Node[], scope: Scope): Stmt[] {
  const { types, names } = scope.results;
  const values = given.length > 0 ? scope.expressions(given) : names.map((one) => variable(node, one));
  const [first] = values;
  const leave: Stmt = { kind: 'return', ...lines(node) };
  if (!first) return [leave];
  if (types.length === 1 && isTea(types[0], scope, 'Msg'))
    return [evaluate(post(node, evidentType(given[0], scope), first)), leave];
  const error = values.length > 1 && types.at(-1)?.text === 'error' ? values.splice(-1) : [];
  const commands = values.filter((value, at) => value.kind === 'member' && isTea(types[at], scope, 'Cmd'));
  const effects = [...error, ...commands.map((command) => call(node, command, []))].map(evaluate);
  const result: Expr = values.length > 1 ? { kind: 'tuple', items: values, ...lines(node) } : first;
  // What goes with an error is a placeholder, and would be taken for a possible text or constant.
  return [...effects, error.length > 0 && result.kind === 'literal' && !result.value ? leave : give(node, result)];
}

function loop(node: Node, scope: Scope): Stmt[] {
  const head = node.children.find(({ role }) => role !== 'body');
  if (head?.type === 'range_clause') return [range(node, head, scope)];
  const clause = head?.type === 'for_clause' ? head : undefined;
  const setup = scope.statement(clause?.field('initializer'));
  const condition = clause ? clause.field('condition') : head;
  const test = condition && scope.expression(condition);
  // The update comes first, so that `continue` does not skip it.
  const body = scope.statements([clause?.field('update'), node.field('body')]);
  return [...setup, { kind: 'loop', test, body, ...lines(node) }];
}

function range(node: Node, head: Node, scope: Scope): Stmt {
  const source = head.field('right') ?? head;
  const collection = scope.expression(source);
  const isChannel = scope.file.channels.has((source.field('field') ?? source).text);
  const over = isChannel ? receive(source, collection) : collection;
  const [key, value] = (head.field('left')?.children ?? []).map((name) => {
    if (name.text === '_') return undefined;
    return head.has(':=') ? variable(name, scope.declare(name)) : place(name, scope);
  });
  // A lone variable takes a channel's or an iterator's elements, a map's keys or a slice's positions.
  const isPosition = !isChannel && POSITION.test(head.field('left')?.children[0]?.text ?? '');
  // A stream gives each item with an error, where a collection gives a key with each item.
  const isStream = key && !isPosition && /^(_|\w?err|\w+Err)$/.test(head.field('left')?.children[1]?.text ?? '');
  const [each, other] = isStream ? [key, value] : value || isPosition ? [value, key] : [key, undefined];
  const keyed = other ? [declare(head, other, operation(head, 'compare', each ? [each] : []))] : [];
  return { kind: 'loop', over, each, body: [...keyed, ...scope.statement(node.field('body'))], ...lines(node) };
}
