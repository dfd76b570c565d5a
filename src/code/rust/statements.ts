import * as ir from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Sink } from '../scope.ts';
import type { Node } from '../tree.ts';
import { MACRO } from './desugar.ts';
import { isItem, items } from './items.ts';
import { bindPattern, patternTest } from './patterns.ts';
import { noteHeld, type Scope } from './scope.ts';
import { typeNames } from './types.ts';

const STATEMENT =
  /^((unsafe_|const_)?block|compound_assignment_expr|(if|match|for|while|loop|return|yield|break|continue|assignment)_expression)$/;

export const isStatement = (node: Node): boolean => STATEMENT.test(node.type);

export function statement(node: Node, scope: Scope, sink: Sink = ir.evaluate): Stmt[] {
  const [first] = node.children;
  switch (node.type) {
    case 'block':
      return blockBody(node, scope.inner(), sink);
    case 'unsafe_block':
    case 'const_block':
    case 'else_clause':
    case 'expression_statement':
      return scope.statement(first, sink);
    case 'let_declaration':
      return letDeclaration(node, scope);
    case 'if_expression':
      return ifExpression(node, scope, sink);
    case 'match_expression':
      return matchExpression(node, scope, sink);
    case 'for_expression':
    case 'while_expression':
    case 'loop_expression':
      return loop(node, scope.inner({ broken: sink }));
    case 'return_expression':
      return first ? scope.statement(first, ir.returned).concat(isStatement(first) ? [bare(node)] : []) : [bare(node)];
    case 'yield_expression':
      return [ir.yielding(node, scope.expression(first))];
    case 'break_expression': {
      const value = node.children.find(({ type }) => type !== 'label');
      return [...scope.statement(value, scope.broken), { kind: 'break', ...ir.lines(node) }];
    }
    case 'continue_expression':
      return [{ kind: 'continue', ...ir.lines(node) }];
    case 'assignment_expression':
    case 'compound_assignment_expr':
      return assignment(node, scope);
    default: {
      const value = scope.expression(node);
      if (sink === ir.returned && node.type === 'call_expression' && first?.text === 'Err')
        return [{ kind: 'throw', value, ...ir.lines(node) }];
      return value.kind === 'block' && value.result.kind === 'literal' ? value.body : [sink(value)];
    }
  }
}

const bare = (node: Node): Stmt => ({ kind: 'return', ...ir.lines(node) });

function blockBody(node: Node, scope: Scope, sink: Sink): Stmt[] {
  const declared = node.children.some(isItem) ? items(node, scope) : [];
  const parts = node.children.filter((part) => !isItem(part) && !/^(attribute_item|label|empty_\w+)$/.test(part.type));
  const last = node.children.at(-1);
  const tail = last?.text.endsWith(';') ? undefined : last;
  // Under `#[cfg]`, each of several blocks in a row may be the one that gives the value.
  const alternatives = new Set(
    node.children.filter((_, at) => /^#\s*\[\s*cfg\b/.test(node.children[at - 1]?.text ?? '')),
  );
  return declared.concat(
    parts.flatMap((part): Stmt[] => {
      if (!alternatives.has(part) || part.type === 'let_declaration')
        return scope.statement(part, part === tail ? sink : ir.evaluate);
      const gives = tail && alternatives.has(tail) && !part.text.endsWith(';');
      const yes = scope.statement(part, gives ? sink : ir.evaluate);
      return [{ kind: 'if', test: ir.operation(part, 'compare', []), yes, no: [], ...ir.lines(part) }];
    }),
  );
}

function letDeclaration(node: Node, scope: Scope): Stmt[] {
  const pattern = node.field('pattern');
  const source = node.field('value');
  const types = typeNames(node.field('type'), scope);
  const given = scope.expression(source, node);
  if (pattern?.type === 'identifier') {
    const bound = bindPattern(pattern, given, scope).map((one) => ({ ...one, types, ...ir.lines(node) }));
    if (/^[\w\s:]*(\bPathBuf\b|_(dir|path)\b[\s(.])/.test(source?.text ?? '') && !/read_dir/.test(source?.text ?? ''))
      noteHeld(pattern, 'path', scope);
    return bound;
  }
  const { setup, held } = ir.hold(node, ir.cast(given, types, node));
  const otherwise = scope.statement(node.field('alternative'));
  if (pattern && otherwise.length > 0)
    setup.push({ kind: 'if', test: patternTest(pattern, held), yes: [], no: otherwise, ...ir.lines(node) });
  const bound = bindPattern(pattern, held, scope);
  if (/channel\b|bounded\b/.test(source?.field('function')?.text ?? ''))
    noteHeld(pattern?.children[1], 'receiver', scope);
  return [...setup, ...bound];
}

/** A test, which may also declare variables in `scope`. */
export function condition(node: Node | undefined, scope: Scope): Expr {
  if (node?.type === 'let_chain') {
    const tests = node.children.map((part) => condition(part, scope));
    return ir.operation(node, 'and', tests);
  }
  if (node?.type !== 'let_condition') return scope.expression(node);
  const pattern = node.field('pattern');
  const { setup, held } = ir.hold(node, scope.expression(node.field('value')));
  return ir.block(node, [...setup, ...bindPattern(pattern, held, scope)], patternTest(pattern ?? node, held));
}

function ifExpression(node: Node, scope: Scope, sink: Sink): Stmt[] {
  const branches: ir.Branch[] = [];
  let link: Node | undefined = node;
  for (; link?.type === 'if_expression'; link = link.field('alternative')?.children[0]) {
    const inner = scope.inner();
    const test = condition(link.field('condition'), inner);
    branches.push({ test, body: inner.statement(link.field('consequence'), sink), ...ir.lines(link) });
  }
  return ir.ifChain(branches, scope.statement(link, sink));
}

function matchExpression(node: Node, scope: Scope, sink: Sink): Stmt[] {
  const isSelect = node.field('value')?.text === `select${MACRO}`;
  const { setup, held } = ir.hold(node, isSelect ? ir.literal(node, null) : scope.expression(node.field('value')));
  const arms = (node.field('body')?.all('match_arm') ?? []).map((arm): ir.Branch => {
    const inner = scope.inner();
    const pattern = arm.field('pattern') ?? arm;
    const guard = pattern.field('condition');
    const subject = isSelect && guard ? ir.hold(guard, scope.expression(guard)) : { setup: [], held };
    const bound = [...subject.setup, ...bindPattern(pattern, subject.held, inner)];
    const fits = patternTest(pattern, subject.held);
    const guarded = guard && !isSelect;
    const test = guarded
      ? ir.block(pattern, bound, ir.operation(pattern, 'and', [fits, condition(guard, inner)]))
      : fits;
    const body = inner.statement(arm.field('value'), sink);
    if (isSelect) return { test: ir.block(pattern, bound, fits), body, ...ir.lines(arm) };
    return { test, body: guarded ? body : [...bound, ...body], ...ir.lines(arm) };
  });
  // A match is exhaustive, so its last arm needs no test unless that test does something.
  const otherwise = arms.at(-1)?.test.kind === 'block' ? undefined : arms.pop();
  return [...setup, ...ir.ifChain(arms, otherwise?.body ?? [])];
}

function loop(node: Node, scope: Scope): Stmt[] {
  const source = node.field('value');
  const body = (): Stmt[] => scope.statement(node.field('body'));
  if (node.type === 'loop_expression') return [{ kind: 'loop', body: body(), ...ir.lines(node) }];
  if (node.type === 'while_expression') {
    const test = condition(node.field('condition'), scope);
    return [{ kind: 'loop', test, body: body(), ...ir.lines(node) }];
  }
  const pattern = node.field('pattern');
  const isNumbered = /\.\s*enumerate\s*\(\s*\)$/.test(source?.text ?? '') && pattern?.type === 'tuple_pattern';
  const over = scope.expression(isNumbered ? source?.field('function')?.field('value') : source);
  const each = ir.variable(source ?? node, ir.madeUpName(node, 'each'));
  if (source && scope.meaning(source.text)?.holds === 'receiver') {
    const next = ir.declare(source, each, ir.call(source, ir.member(source, over, 'recv'), []));
    return [{ kind: 'loop', body: [next, ...bindPattern(pattern, each, scope), ...body()], ...ir.lines(node) }];
  }
  const numbered: Expr = { kind: 'tuple', items: [ir.operation(each, 'other', []), each], ...ir.lines(each) };
  const bound = bindPattern(pattern, isNumbered ? numbered : each, scope);
  const [only] = bound;
  if (pattern?.type === 'identifier' && only?.kind === 'assign')
    return [{ kind: 'loop', over, each: only.target, body: body(), ...ir.lines(node) }];
  return [{ kind: 'loop', over, each, body: [...bound, ...body()], ...ir.lines(node) }];
}

function assignment(node: Node, scope: Scope): Stmt[] {
  const left = node.field('left');
  const place = scope.expression(left);
  const value = ir.assigned(node, place, scope.expression(node.field('right')));
  if (place.kind === 'tuple') {
    const parts = place.items.map((target, at) => ({ key: String(at), target }));
    return [ir.assign(node, { kind: 'pattern', parts }, value)];
  }
  // `*x = y` changes what `x` refers to, which others see too.
  const isThrough = left?.type === 'unary_expression' && place.kind !== 'member';
  return [ir.assign(node, isThrough ? ir.lookup(node, place) : place, value)];
}
