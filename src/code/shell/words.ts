import { callOf, isString, list, literal, member, operation, text, variable } from '../build.ts';
import type { Expr, Lines } from '../ir.ts';
import type { Node } from '../tree.ts';
import { offered, type Scope } from './scope.ts';

const EXPANDS = /expansion$|_substitution$/;
const MOST_POSITIONS = 9;
/** The parameter of a function that holds the arguments which it does not name. */
export const REST = 'args';
export const parameterAt = (position: number): string => `arg${position}`;

export const shiftsIn = (text: string): boolean => /\b(shift|getopts)\b/.test(text);

/** One part alone keeps its fields, which a text would mix. */
export function joinParts(at: Lines, parts: Expr[]): Expr {
  const kept = parts.filter((part) => !isString(part) || part.value !== '');
  return kept.length === 1 && kept[0] ? kept[0] : text(at, kept);
}

/** A quoted string or a here-document, whose plain stretches are those between its expansions. */
export function interpolated(node: Node, scope: Scope, margin = 0): Expr {
  const at = scope.at(node);
  const plain = (from: number, to: number): Expr =>
    literal(at, node.text.slice(from - node.from, to - node.from).replace(/\\([$`"\\])/g, '$1'));
  const parts: Expr[] = [];
  let from = node.from + margin;
  for (const child of node.children.filter(({ type }) => EXPANDS.test(type))) {
    parts.push(plain(from, child.from + child.text.search(/\S|$/)), scope.expression(child));
    from = child.to;
  }
  return joinParts(at, [...parts, plain(from, node.to - margin)]);
}

function argument(at: Lines, name: string, scope: Scope): Expr {
  const position = scope.shifts ? Number.NaN : Number(name);
  const { frame, inline, script } = scope;
  if (frame && position <= MOST_POSITIONS) {
    frame.arity = Math.max(frame.arity, position);
    return variable(at, parameterAt(position));
  }
  if (frame) return variable(at, REST);
  if (inline) return position ? (inline.args[position] ?? literal(at, '')) : list(at, inline.args.slice(1));
  if (script.at) return script.words ?? literal(at, '');
  return position ? member(at, offered(at, 'argv'), name) : offered(at, 'argv');
}

const isArgument = (name: string): boolean => /^([1-9]\d*|[@*])$/.test(name);

function named(at: Lines, name: string, scope: Scope): Expr {
  const given = name === '0' ? scope.inline?.args[0] : scope.inline?.filled.get(name);
  if (given) return given;
  if (isArgument(name)) return argument(at, name, scope);
  return /^[A-Za-z_]\w*$/.test(name) ? variable(at, name) : callOf(at, offered(at, 'getenv'), literal(at, name));
}

function expansion(node: Node, scope: Scope): Expr {
  const at = scope.at(node);
  const [subject, ...rest] = node.children;
  const name = (subject?.field('name') ?? subject)?.text ?? '';
  const value = named(at, name, scope);
  const other = (): Expr => joinParts(at, scope.expressions(rest));
  if (node.text.trimStart().startsWith('${#')) return operation(at, 'compare', [value]);
  if (node.has(':+') || node.has('+')) return other();
  if (![':-', '-', ':=', '='].some((operator) => node.has(operator))) return value;
  const isSet = isArgument(name) || scope.script.variables.has(name) || scope.frame?.locals.has(name);
  if (isSet || scope.script.imports.length > 0) return operation(at, 'or', [value, other()]);
  return callOf(at, offered(at, 'getenv'), literal(at, name), other());
}

export function word(node: Node, scope: Scope): Expr {
  const at = scope.at(node);
  switch (node.type) {
    case 'raw_string':
      return literal(at, node.text.slice(1, -1));
    case 'ansi_c_string':
      return literal(at, node.text.slice(2, -1).replaceAll('\\n', '\n'));
    case 'string':
      return interpolated(node, scope, 1);
    case 'simple_expansion':
    case 'expansion':
      return expansion(node, scope);
    case 'command_substitution':
    case 'process_substitution':
      return scope.capture(at, (inner) =>
        node.children.flatMap((child) => {
          const file = child.type === 'file_redirect' ? child.field('destination') : undefined;
          return file ? inner.out(callOf(at, offered(at, 'read'), scope.expression(file))) : inner.statement(child);
        }),
      );
    case 'array':
      return list(at, scope.expressions(node.children));
    case 'command_name':
    case 'concatenation':
    case 'translated_string':
      return joinParts(at, scope.expressions(node.children));
    case 'variable_name':
      return variable(at, node.text);
    default:
      // What else has parts is a test or a sum.
      if (node.children.length > 0) return operation(at, 'compare', scope.expressions(node.children));
      return literal(at, node.text.replace(/\\(.)/g, '$1'));
  }
}
