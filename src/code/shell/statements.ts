import {
  type Branch,
  block,
  callOf,
  closure,
  declare,
  hoisted,
  ifChain,
  list,
  literal,
  operation,
  variable,
  yielding,
} from '../build.ts';
import type { Expr, Parameter, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { command, functionName } from './commands.ts';
import { fed, isRedirect, redirected, wordOf } from './redirects.ts';
import { type Frame, offered, PIPED, type Scope, type Stream } from './scope.ts';
import { parameterAt, REST, shiftsIn } from './words.ts';

/** Runs commands for whether they succeed, which is taken to depend on what they give. */
function status(whole: Node, nodes: Node[], scope: Scope): Expr {
  const at = scope.at(whole);
  const [only, other] = nodes;
  if (only?.type === 'test_command' && !other) return scope.expression(only);
  const held = scope.fresh(at, 'value');
  const printed = scope.capture(at, (inner) => inner.statements(nodes), false);
  return block(at, [declare(at, held, printed), scope.out(held)], operation(at, 'compare', [held]));
}

function pipeline(stages: Node[], scope: Scope, last: (scope: Scope) => Stmt[]): Stmt[] {
  const [first, ...rest] = stages;
  if (!first) return last(scope);
  const printed = scope.capture(scope.at(first), (inner) => inner.statement(first));
  return fed(printed, scope, (inner) => pipeline(rest, inner, last));
}

/** The grammar hangs a redirection on a whole list or pipeline, where the shell gives it to the last command. */
function chain(node: Node, whole: Node, redirects: Node[], scope: Scope): Stmt[] {
  const before = node.children.slice(0, -1);
  const end = node.children.at(-1);
  const last = (inner: Scope): Stmt[] => (end ? chain(end, redirects[0] ? whole : end, redirects, inner) : []);
  if (node.type === 'pipeline') return pipeline(before, scope, last);
  if (node.type !== 'list') {
    // Words that follow a redirection's file are the command's.
    const more = redirects.flatMap((one) => [...one.fields('destination').slice(1), ...one.fields('argument')]);
    const lower = (inner: Scope): Stmt[] =>
      node.type === 'command' ? simple(node, inner, more) : inner.statement(node);
    return redirected(whole, redirects, scope, lower);
  }
  const test = status(node, before, scope);
  const [yes, no] = node.has('&&') ? [last(scope), []] : [[], last(scope)];
  return [{ kind: 'if', test, yes, no, ...scope.at(node) }];
}

function simple(node: Node, scope: Scope, more: Node[] = []): Stmt[] {
  const settings = scope.statements(node.all('variable_assignment'));
  const words = [...node.fields('name'), ...node.fields('argument'), ...more].map((one) => wordOf(one, scope));
  const lower = (inner: Scope): Stmt[] => command(scope.at(node), words, inner);
  return [...settings, ...redirected(node, node.children.filter(isRedirect), scope, lower)];
}

function assignment(node: Node, scope: Scope): Stmt[] {
  const at = scope.at(node);
  const target = node.field('name');
  const name = (target?.field('name') ?? target)?.text ?? '';
  const value = node.field('value') ? scope.expression(node.field('value')) : literal(at, '');
  const adds = node.has('+=') || target?.type === 'subscript';
  return [scope.set(at, name, adds ? operation(at, 'add', [variable(at, name), value]) : value)];
}

function conditional(node: Node, scope: Scope): Stmt[] {
  const branches = [node, ...node.all('elif_clause')].map((arm): Branch => {
    const own = arm.children.filter(({ type }) => !type.endsWith('_clause'));
    const tests = Math.max(1, arm.fields('condition').length);
    return {
      test: status(arm, own.slice(0, tests), scope),
      body: scope.statements(own.slice(tests)),
      ...scope.at(arm),
    };
  });
  return ifChain(branches, scope.statements(node.child('else_clause')?.children));
}

function cases(node: Node, scope: Scope): Stmt[] {
  const at = scope.at(node);
  const held = scope.fresh(at, 'value');
  const subject = declare(at, held, scope.expression(node.field('value'), at));
  const branches = node.all('case_item').map((item) => ({
    test: operation(scope.at(item), 'compare', [held, ...scope.expressions(item.fields('value'))]),
    body: scope.statements(item.children.filter(({ role }) => role !== 'value')),
    ...scope.at(item),
  }));
  return [subject, ...ifChain(branches, [])];
}

function loop(node: Node, outer: Scope): Stmt[] {
  const scope = outer.with({ inLoop: true });
  const at = scope.at(node);
  const name = node.field('variable')?.text;
  if (name) {
    const each = scope.fresh(at, 'each');
    const over = list(at, scope.expressions(node.fields('value')));
    return [
      { kind: 'loop', over, each, body: [scope.set(at, name, each), ...scope.statement(node.field('body'))], ...at },
    ];
  }
  const conditions = node.type === 'while_statement' ? node.fields('condition') : [];
  const isEndless = /^(true|:)$/.test(conditions[0]?.text ?? '');
  const test = status(node, conditions, scope);
  // The test is in the body, as it may read the next line.
  const leave: Stmt[] = isEndless ? [] : [{ kind: 'if', test, yes: [], no: [{ kind: 'break', ...at }], ...at }];
  return [{ kind: 'loop', body: [...leave, ...scope.statement(node.field('body'))], ...at }];
}

/** A function takes its standard input and then its arguments, and yields what it prints. */
function definition(node: Node, scope: Scope): Stmt[] {
  const at = scope.at(node);
  const name = node.field('name')?.text ?? '';
  const frame: Frame = { locals: new Set(), arity: 0 };
  const stdin: Stream = { value: variable(at, PIPED) };
  const out = (value: Expr): Stmt => yielding(value, value);
  const inner = scope.with({ frame, stdin, out, shifts: shiftsIn(node.text), isSubshell: false, inLoop: false });
  const lower = (one: Scope): Stmt[] => one.statement(node.field('body'));
  const statements = redirected(node, node.children.filter(isRedirect), inner, lower);
  if (stdin.isRead) scope.script.readers.add(name);
  const named = Array.from({ length: frame.arity }, (_, nth) => parameterAt(nth + 1));
  const parameters: Parameter[] = [...[PIPED, ...named].map((one) => ({ name: one })), { name: 'more%', rest: 'list' }];
  const all = [...named, 'more%'].map((one) => variable(at, one));
  const body = [declare(at, variable(at, REST), list(at, all)), ...declared(frame.locals, scope, node), ...statements];
  return [hoisted(at, functionName(name), closure({ name, parameters, body, ...at }))];
}

/** A variable belongs to its whole script or function, and holds what the environment gave it until it is set. */
export function declared(names: Set<string>, scope: Scope, whole: Node): Stmt[] {
  const at = scope.at({ line: whole.line, end: whole.line });
  return [...names].map((name) =>
    declare(at, variable(at, name), callOf(at, offered(at, 'getenv'), literal(at, name))),
  );
}

export function statement(node: Node, scope: Scope): Stmt[] {
  switch (node.type) {
    case 'command':
      return simple(node, scope);
    case 'list':
    case 'pipeline':
      return chain(node, node, [], scope);
    case 'redirected_statement': {
      const body = node.field('body');
      return body ? chain(body, node, node.children.filter(isRedirect), scope) : [];
    }
    case 'variable_assignment':
      return assignment(node, scope);
    case 'declaration_command':
      for (const child of node.has('export') || node.has('readonly') ? [] : node.children)
        scope.frame?.locals.add((child.field('name') ?? child).text);
      return scope.statements(node.all('variable_assignment'));
    case 'if_statement':
      return conditional(node, scope);
    case 'case_statement':
      return cases(node, scope);
    case 'for_statement':
    case 'c_style_for_statement':
    case 'while_statement':
      return loop(node, scope);
    case 'function_definition':
      return definition(node, scope);
    case 'subshell':
      return scope.with({ isSubshell: true }).statements(node.children);
    case 'test_command':
      return [scope.out(scope.expression(node))];
    default:
      return scope.statements(node.children);
  }
}
