import {
  assign,
  type Branch,
  block,
  call,
  declare,
  evaluate,
  give,
  hold,
  ifChain,
  lines,
  literal,
  madeUpName,
  member,
  operation,
  variable,
  yielding,
} from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { MACRO } from './desugar.ts';
import { expression } from './expressions.ts';
import { isItem, items } from './items.ts';
import { bindPattern, patternTest } from './patterns.ts';
import { inside, localOf, noteHeld, type Scope } from './scope.ts';
import { typeNames } from './types.ts';

/** What becomes of the value with which a block ends. */
type Sink = (value: Expr) => Stmt;

export const returned: Sink = (value) => give(value, value);

const STATEMENT =
  /^((unsafe_|const_)?block|compound_assignment_expr|(if|match|for|while|loop|return|yield|break|continue|assignment)_expression)$/;

export const isStatement = (node: Node): boolean => STATEMENT.test(node.type);

export function statement(node: Node | undefined, scope: Scope, sink: Sink = evaluate): Stmt[] {
  if (!node) return [];
  const [first] = node.children;
  switch (node.type) {
    case 'block':
      return blockBody(node, inside(scope), sink);
    case 'unsafe_block':
    case 'const_block':
    case 'else_clause':
    case 'expression_statement':
      return statement(first, scope, sink);
    case 'let_declaration':
      return letDeclaration(node, scope);
    case 'if_expression':
      return ifExpression(node, scope, sink);
    case 'match_expression':
      return matchExpression(node, scope, sink);
    case 'for_expression':
    case 'while_expression':
    case 'loop_expression':
      return loop(node, { ...inside(scope), broken: sink });
    case 'return_expression':
      return first ? statement(first, scope, returned).concat(isStatement(first) ? [bare(node)] : []) : [bare(node)];
    case 'yield_expression':
      return [yielding(node, expression(first, scope))];
    case 'break_expression': {
      const value = node.children.find(({ type }) => type !== 'label');
      return [...statement(value, scope, scope.broken), { kind: 'break', ...lines(node) }];
    }
    case 'continue_expression':
      return [{ kind: 'continue', ...lines(node) }];
    case 'assignment_expression':
    case 'compound_assignment_expr':
      return assignment(node, scope);
    default: {
      const value = expression(node, scope);
      if (sink === returned && node.type === 'call_expression' && first?.text === 'Err')
        return [{ kind: 'throw', value, ...lines(node) }];
      return value.kind === 'block' && value.result.kind === 'literal' ? value.body : [sink(value)];
    }
  }
}

const bare = (node: Node): Stmt => ({ kind: 'return', ...lines(node) });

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
        return statement(part, scope, part === tail ? sink : evaluate);
      const gives = tail && alternatives.has(tail) && !part.text.endsWith(';');
      const yes = statement(part, scope, gives ? sink : evaluate);
      return [{ kind: 'if', test: operation(part, 'compare', []), yes, no: [], ...lines(part) }];
    }),
  );
}

function letDeclaration(node: Node, scope: Scope): Stmt[] {
  const pattern = node.field('pattern');
  const source = node.field('value');
  const types = typeNames(node.field('type'), scope);
  const given = source ? expression(source, scope) : literal(node, null);
  if (pattern?.type === 'identifier') {
    const bound = bindPattern(pattern, given, scope).map((one) => ({ ...one, types, ...lines(node) }));
    if (/^[\w\s:]*(\bPathBuf\b|_(dir|path)\b[\s(.])/.test(source?.text ?? '') && !/read_dir/.test(source?.text ?? ''))
      noteHeld(pattern, 'path', scope);
    return bound;
  }
  const { setup, held } = hold(node, types.length > 0 ? { kind: 'cast', value: given, types, ...lines(node) } : given);
  const otherwise = statement(node.field('alternative'), scope);
  if (pattern && otherwise.length > 0)
    setup.push({ kind: 'if', test: patternTest(pattern, held), yes: [], no: otherwise, ...lines(node) });
  const bound = bindPattern(pattern, held, scope);
  if (/channel\b|bounded\b/.test(source?.field('function')?.text ?? ''))
    noteHeld(pattern?.children[1], 'receiver', scope);
  return [...setup, ...bound];
}

/** A test, which may also declare variables in `scope`. */
export function condition(node: Node | undefined, scope: Scope): Expr {
  if (node?.type === 'let_chain') {
    const tests = node.children.map((part) => condition(part, scope));
    return operation(node, 'and', tests);
  }
  if (node?.type !== 'let_condition') return expression(node, scope);
  const pattern = node.field('pattern');
  const { setup, held } = hold(node, expression(node.field('value'), scope));
  return block(node, [...setup, ...bindPattern(pattern, held, scope)], patternTest(pattern ?? node, held));
}

function ifExpression(node: Node, scope: Scope, sink: Sink): Stmt[] {
  const branches: Branch[] = [];
  let link: Node | undefined = node;
  for (; link?.type === 'if_expression'; link = link.field('alternative')?.children[0]) {
    const inner = inside(scope);
    const test = condition(link.field('condition'), inner);
    branches.push({ test, body: statement(link.field('consequence'), inner, sink), ...lines(link) });
  }
  return ifChain(branches, statement(link, scope, sink));
}

function matchExpression(node: Node, scope: Scope, sink: Sink): Stmt[] {
  const isSelect = node.field('value')?.text === `select${MACRO}`;
  const { setup, held } = hold(node, isSelect ? literal(node, null) : expression(node.field('value'), scope));
  const arms = (node.field('body')?.all('match_arm') ?? []).map((arm): Branch => {
    const inner = inside(scope);
    const pattern = arm.field('pattern') ?? arm;
    const guard = pattern.field('condition');
    const subject = isSelect && guard ? hold(guard, expression(guard, scope)) : { setup: [], held };
    const bound = [...subject.setup, ...bindPattern(pattern, subject.held, inner)];
    const fits = patternTest(pattern, subject.held);
    const guarded = guard && !isSelect;
    const test = guarded ? block(pattern, bound, operation(pattern, 'and', [fits, condition(guard, inner)])) : fits;
    const body = statement(arm.field('value'), inner, sink);
    if (isSelect) return { test: block(pattern, bound, fits), body, ...lines(arm) };
    return { test, body: guarded ? body : [...bound, ...body], ...lines(arm) };
  });
  // A match is exhaustive, so its last arm needs no test unless that test does something.
  const otherwise = arms.at(-1)?.test.kind === 'block' ? undefined : arms.pop();
  return [...setup, ...ifChain(arms, otherwise?.body ?? [])];
}

function loop(node: Node, scope: Scope): Stmt[] {
  const source = node.field('value');
  const body = (): Stmt[] => statement(node.field('body'), scope);
  if (node.type === 'loop_expression') return [{ kind: 'loop', body: body(), ...lines(node) }];
  if (node.type === 'while_expression') {
    const test = condition(node.field('condition'), scope);
    return [{ kind: 'loop', test, body: body(), ...lines(node) }];
  }
  const pattern = node.field('pattern');
  const isNumbered = /\.\s*enumerate\s*\(\s*\)$/.test(source?.text ?? '') && pattern?.type === 'tuple_pattern';
  const over = expression(isNumbered ? source?.field('function')?.field('value') : source, scope);
  const each = variable(source ?? node, madeUpName(node, 'each'));
  if (source && localOf(scope, source.text)?.holds === 'receiver') {
    const next = declare(source, each, call(source, member(source, over, 'recv'), []));
    return [{ kind: 'loop', body: [next, ...bindPattern(pattern, each, scope), ...body()], ...lines(node) }];
  }
  const numbered: Expr = { kind: 'tuple', items: [operation(each, 'other', []), each], ...lines(each) };
  const bound = bindPattern(pattern, isNumbered ? numbered : each, scope);
  const [only] = bound;
  if (pattern?.type === 'identifier' && only?.kind === 'assign')
    return [{ kind: 'loop', over, each: only.target, body: body(), ...lines(node) }];
  return [{ kind: 'loop', over, each, body: [...bound, ...body()], ...lines(node) }];
}

function assignment(node: Node, scope: Scope): Stmt[] {
  const left = node.field('left');
  const place = expression(left, scope);
  const given = expression(node.field('right'), scope);
  const value =
    node.type === 'assignment_expression' ? given : operation(node, node.has('+=') ? 'add' : 'other', [place, given]);
  if (place.kind === 'tuple') {
    const parts = place.items.map((target, at) => ({ key: String(at), target }));
    return [assign(node, { kind: 'pattern', parts }, value)];
  }
  // `*x = y` changes what `x` refers to, which others see too.
  const isThrough = left?.type === 'unary_expression' && place.kind !== 'member';
  return [assign(node, isThrough ? { kind: 'index', object: place, ...lines(node) } : place, value)];
}
