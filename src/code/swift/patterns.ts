import { block, declare, hold, joined, literal, operation, variable } from '../build.ts';
import type { Expr, Stmt, Target } from '../ir.ts';
import type { Node } from '../tree.ts';
import { identifier, isType, type Scope } from './scope.ts';

/** What `let`, or `for`, declares. */
export function targetOf(pattern: Node, scope: Scope): Target {
  const parts = pattern.all('pattern');
  if (parts.length === 1 && parts[0]) return targetOf(parts[0], scope);
  if (parts.length > 1)
    return { kind: 'pattern', parts: parts.map((part, at) => ({ key: String(at), target: targetOf(part, scope) })) };
  const name = pattern.child('simple_identifier');
  return variable(pattern, name ? scope.declare(name) : '_');
}

/** The names that a `case` binds. An enum's value stands for its payload, so each gets the whole of it. */
export function boundIn(parts: Node[], binding = false): Node[] {
  const binds = binding || parts.some(({ type }) => type === 'value_binding_pattern');
  return parts.flatMap((part) => {
    if (part.role === 'bound_identifier') return [part];
    if (part.type !== 'pattern' && part.type !== 'switch_pattern') return [];
    const [only] = part.children;
    return binds && only?.type === 'simple_identifier' && only.text === part.text
      ? [only]
      : boundIn(part.children, binds);
  });
}

export const bindAll = (names: Node[], value: Expr, scope: Scope): Stmt[] =>
  names.map((name) => declare(name, variable(name, scope.declare(name)), value));

/** The clauses of an `if`, `guard` or `while`: the declarations that they make, and the test that is left. */
export function condition(node: Node, scope: Scope): { setup: Stmt[]; test: Expr } {
  const setup: Stmt[] = [];
  const tests = clausesOf(node).map((parts): Expr => {
    const last = parts.at(-1);
    const [first, name] = parts;
    if (!first || !last) return literal(node, null);
    if (parts.length === 1) return scope.expression(last);
    const value = scope.expression(last.type === 'type_annotation' ? name : last);
    if (name?.role !== 'bound_identifier') {
      const subject = hold(last, value);
      setup.push(...subject.setup, ...bindAll(boundIn(parts.slice(0, -1)), subject.held, scope));
      return operation(last, 'compare', [subject.held]);
    }
    if (identifier(name) === 'self') return literal(name, true);
    // `if let x` and `if let x = x` unwrap a name, and make no other.
    if (name.text === last.text) return value;
    const bound = variable(name, scope.declare(name));
    const types = scope.types(parts.find((part) => part.type === 'type_annotation' || isType(part)));
    setup.push({ kind: 'assign', target: bound, value, declare: true, types, line: name.line, end: last.end });
    return bound;
  });
  return { setup, test: joined(node.field('condition') ?? node, 'and', tests) };
}

export function conditionValue(node: Node, scope: Scope): Expr {
  const { setup, test } = condition(node, scope);
  return setup.length > 0 ? block(test, setup, test) : test;
}

/** The grammar lists all the parts of all the clauses in a row, so the commas between them are looked up. */
function clausesOf(node: Node): Node[][] {
  const clauses: Node[][] = [];
  const source = node.text;
  let depth = 0;
  let from = node.from;
  for (const part of node.children) {
    if (part.type === 'statements' || part.type === 'else') break;
    let starts = clauses.length === 0;
    for (const mark of source.slice(from - node.from, part.from - node.from).replace(/\/\/.*/g, '')) {
      depth += Number(mark === '(') - Number(mark === ')');
      starts ||= mark === ',' && depth === 0;
    }
    if (starts) clauses.push([]);
    clauses.at(-1)?.push(part);
    from = part.to;
  }
  return clauses;
}

/** The parts of `let a: A = x, b = y`, name by name. */
export function declaredIn(node: Node): { pattern: Node; find: (kind: string) => Node | undefined }[] {
  return node.fields('name').map((pattern, at, all) => {
    const parts = node.children.filter(({ from }) => from > pattern.from && from < (all[at + 1]?.from ?? node.to));
    return { pattern, find: (kind) => parts.find(({ role, type }) => role === kind || type === kind) };
  });
}
