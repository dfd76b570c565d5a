import { assign, block, closure, declare, evaluate, lines, list, madeUpName, returned, variable } from '../../build.ts';
import type { Expr, Parameter, Stmt } from '../../ir.ts';
import type { Sink } from '../../scope.ts';
import type { Node } from '../../tree.ts';
import type { Scope } from '../scope.ts';
import { isType, nameIn } from './source.ts';
import { declared } from './state.ts';

const stepsOf = (node: Node): Node[] => node.children.filter(({ type }) => type !== 'lambda_parameters');
export const parametersOf = (node: Node): Node[] => node.child('lambda_parameters')?.children ?? [];

export function lambda(node: Node, outer: Scope): Expr {
  const scope = outer.inner({ exits: new Map() });
  const setup: Stmt[] = [];
  const parameters = parametersOf(node).map((one): Parameter => {
    const name = nameIn(one) || madeUpName(one, 'parts');
    scope.define(name);
    if (!nameIn(one)) setup.push(declare(one, declared(one, scope), variable(one, name)));
    return { name, types: scope.types(one.children.find(isType)?.text) };
  });
  if (parameters.length === 0 && usesIt(node, !!outer.find(node, 'it'))) {
    scope.define('it');
    parameters.push({ name: 'it' });
  }
  const body = [...setup, ...scope.statements(stepsOf(node), returned)];
  return closure({ name: '', parameters, body, ...lines(node) });
}

/** Whether `it` is this lambda's own. Inside another that has one, a lambda that is handed nothing means the outer. */
function usesIt(node: Node, nested: boolean): boolean {
  const mentions = (one: Node): boolean =>
    one.type !== 'lambda_literal' && (/^it\b/.test(one.text) || one.children.some(mentions));
  return nested ? node.children.some(mentions) : /\bit\b/.test(node.text);
}

/** The value that some statements hand to their sink. */
export function resultOf(node: Node, lower: (sink: Sink) => Stmt[]): Expr {
  const result = variable(node, madeUpName(node, 'result'));
  const given: Stmt[] = [];
  const body = lower((value) => {
    const stmt = assign(value, result, value);
    given.push(stmt);
    return stmt;
  });
  const last = body.at(-1);
  if (given.length === 1 && last === given[0] && last?.kind === 'assign' && last.value)
    return body.length > 1 ? block(node, body.slice(0, -1), last.value) : last.value;
  return block(node, [declare(node, result, list(node, [])), ...body], result);
}

export interface Inlining {
  /** The function that takes the lambda, by which a `return` names it. */
  label: string;
  /** What its last parameter is given. With `alias`, the parameter is another name for it. */
  argument?: Expr;
  alias?: boolean;
  receiver?: Expr;
  sink?: Sink;
}

/** Writes a lambda's body out in place. A `return` from it gives its value, and what follows is taken to run too. */
export function inline(node: Node, outer: Scope, { label, argument, alias, receiver, sink }: Inlining): Stmt[] {
  const scope = outer.inner({ receiver: receiver ?? outer.receiver });
  if (receiver) scope.define(`this@${label}`, { alias: receiver });
  scope.exits = new Map(outer.exits).set(label, (_, value) => (value ? [(sink ?? evaluate)(value)] : []));
  const written = parametersOf(node);
  const setup: Stmt[] = [];
  const head = { line: node.line, end: node.line };
  if (argument && alias) scope.define(nameIn(written[0]) || 'it', { alias: argument });
  else if (argument && written.length > 0)
    setup.push(...written.map((one) => declare(head, declared(one, scope), argument)));
  else if (argument) {
    const name = madeUpName(node, 'it');
    scope.define('it', { variable: name });
    setup.push(declare(head, variable(head, name), argument));
  }
  return [...setup, ...scope.statements(stepsOf(node), sink)];
}
