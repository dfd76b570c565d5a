/** Builders of IR nodes that every language shares. Each takes first the lines that the node stands on. */
import type { Argument, Entry, Expr, Lines, Literal, Operator, Stmt, Target } from './ir.ts';
import type { Node } from './tree.ts';

/** The deepest that a flat chain in the source may nest in the IR, so that a reader of the IR can recurse. */
const MAX_CHAIN = 64;

export function lines(at: Lines): Lines {
  return { line: at.line, end: at.end };
}

export function literal(at: Lines, value: Literal): Expr {
  // The IR travels as JSON, which would turn a number that is not finite into null.
  if (typeof value === 'number' && !Number.isFinite(value))
    return literal(at, value < 0 ? -Number.MAX_VALUE : Number.MAX_VALUE);
  return { kind: 'literal', value, line: at.line, end: at.end };
}

export function variable(at: Lines, name: string): Expr {
  return { kind: 'name', name, line: at.line, end: at.end };
}

export function member(at: Lines, object: Expr, name: string): Expr {
  return { kind: 'member', object, name, line: at.line, end: at.end };
}

export function call(at: Lines, callee: Expr, args: Argument[]): Expr {
  return { kind: 'call', callee, args, line: at.line, end: at.end };
}

export function operation(at: Lines, operator: Operator, operands: Expr[]): Expr {
  return { kind: 'operation', operator, operands, line: at.line, end: at.end };
}

export function list(at: Lines, items: Expr[]): Expr {
  return { kind: 'list', items, line: at.line, end: at.end };
}

export function record(at: Lines, entries: Entry[]): Expr {
  return { kind: 'record', entries, line: at.line, end: at.end };
}

export function block(at: Lines, body: Stmt[], result: Expr): Expr {
  return { kind: 'block', body, result, line: at.line, end: at.end };
}

export function entry(key: Expr, value: Expr): Entry {
  return key.kind === 'literal' ? { key: String(key.value), value } : { computed: key, value };
}

/** Joins neighbouring strings; with nothing computed, the whole is a literal. */
export function text(at: Lines, pieces: Expr[]): Expr {
  const parts: Expr[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (isString(piece) && last && isString(last)) {
      parts[parts.length - 1] = literal({ line: last.line, end: piece.end }, last.value + piece.value);
    } else parts.push(piece);
  }
  const [first] = parts;
  if (!first) return literal(at, '');
  if (parts.length === 1 && isString(first)) return literal(at, first.value);
  return { kind: 'text', parts, line: at.line, end: at.end };
}

export function isString(value: Expr): value is Expr & { kind: 'literal'; value: string } {
  return value.kind === 'literal' && typeof value.value === 'string';
}

export function evaluate(value: Expr): Stmt {
  return { kind: 'expression', value, line: value.line, end: value.end };
}

export function assign(at: Lines, target: Target, value: Expr): Stmt {
  return { kind: 'assign', target, value, line: at.line, end: at.end };
}

export function declare(at: Lines, target: Target, value: Expr): Stmt {
  return { kind: 'assign', target, value, declare: true, line: at.line, end: at.end };
}

export function give(at: Lines, value: Expr): Stmt {
  return { kind: 'return', value, line: at.line, end: at.end };
}

export function yielding(at: Lines, value: Expr): Stmt {
  return { kind: 'return', value, continues: true, line: at.line, end: at.end };
}

/** A variable that no source can spell, since it holds a `%`, and that is unique to the node. */
export function madeUpName(node: Node, stem: string): string {
  return `${stem}%${node.from}`;
}

/** Lets a value be used several times while it is computed once. */
export function hold(node: Node, value: Expr): { setup: Stmt[]; held: Expr } {
  let root = value;
  while (root.kind === 'member') root = root.object;
  if (root.kind === 'name' || root.kind === 'literal' || root.kind === 'self') return { setup: [], held: value };
  const held = variable(node, madeUpName(node, 'value'));
  return { setup: [declare(node, held, value)], held };
}

/** Lowers `a + b + c…` in a loop, giving one node to each run of the same operator. */
export function binaryChain(node: Node, operatorOf: (node: Node) => Operator, lower: (node?: Node) => Expr): Expr {
  const links: Node[] = [];
  let first: Node | undefined = node;
  for (; first?.type === node.type; first = first.field('left')) links.push(first);
  let result = first ? lower(first) : literal(node, null);
  let depth = 0;
  for (const link of links.reverse()) {
    const operator = depth > MAX_CHAIN ? 'other' : operatorOf(link);
    const right = link.field('right');
    const operand = right ? lower(right) : literal(link, null);
    const isPair = operator === 'equal' || operator === 'unequal';
    if (depth > 0 && !isPair && result.kind === 'operation' && result.operator === operator) {
      result.operands.push(operand);
      result.end = link.end;
    } else {
      result = operation(link, operator, [result, operand]);
      depth++;
    }
  }
  return result;
}

export interface Branch extends Lines {
  test: Expr;
  body: Stmt[];
}

/** An if, else-if, else chain. A very long one becomes several in a row, which admits every path of the original. */
export function ifChain(branches: Branch[], otherwise: Stmt[]): Stmt[] {
  const chains: Stmt[] = [];
  for (let start = 0; start < branches.length; start += MAX_CHAIN) {
    let no = start + MAX_CHAIN >= branches.length ? otherwise : [];
    for (const { test, body, line, end } of branches.slice(start, start + MAX_CHAIN).reverse()) {
      no = [{ kind: 'if', test, yes: body, no, line, end: Math.max(end, no.at(-1)?.end ?? end) }];
    }
    chains.push(...no);
  }
  return branches.length > 0 ? chains : otherwise;
}

/** Gives an anonymous function or class the name that it is assigned to. */
export function named(value: Expr, name: string | undefined): Expr {
  if (value.kind === 'function') value.function.name ||= name ?? '';
  if (value.kind === 'class') value.class.name ||= name ?? '';
  return value;
}

export function nameOf(target: Target): string | undefined {
  return target.kind === 'name' || target.kind === 'member' ? target.name : undefined;
}

/** A setter has a name of its own, so that it does not replace the getter. */
export function setterName(property: string): string {
  return `set ${property}`;
}
