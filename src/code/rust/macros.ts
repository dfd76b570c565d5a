/** The macros of the standard library and of common crates, once they are spelt as calls. */
import { block, call, entry, evaluate, isString, lines, literal, member, operation, record, text } from '../build.ts';
import { decodeEscapes } from '../escapes.ts';
import type { Expr } from '../ir.ts';
import type { Node } from '../tree.ts';
import { expression } from './expressions.ts';
import { pathValue, type Scope } from './scope.ts';

export function stringOf(node: Node): string {
  const body = node.text.slice(node.text.indexOf('"') + 1, node.text.lastIndexOf('"'));
  return node.type === 'raw_string_literal' ? body : decodeEscapes(body.replace(/(?<!\\)\\\r?\n\s*/g, ''), 'drop');
}

export function macroCall(node: Node, path: string[], args: Node[], scope: Scope): Expr {
  const name = path.at(-1) ?? '';
  const values = (): Expr[] => args.map((arg) => expression(arg, scope));
  const callOf = (callee: string[], given: Expr[]): Expr =>
    call(
      node,
      pathValue(node, callee, scope),
      given.map((value) => ({ value })),
    );
  if (/^(format|format_args|formatdoc|anyhow|eyre)$/.test(name)) return formatted(node, args, scope);
  if (/^e?print(ln|doc)?$/.test(name)) return callOf(['std', name], [formatted(node, args, scope)]);
  if (/^(bail|panic|todo|unimplemented|unreachable)$/.test(name))
    return block(node, [{ kind: 'throw', value: formatted(node, args, scope), ...lines(node) }], literal(node, null));
  switch (name) {
    case 'write':
    case 'writeln': {
      const callee = member(node, expression(args[0], scope), 'write_all');
      return call(node, callee, [{ value: formatted(node, args.slice(1), scope) }]);
    }
    case 'concat':
    case 'indoc':
      return text(node, values());
    case 'include_str':
      return callOf(['std', name], values());
    case 'join':
    case 'try_join':
      return { kind: 'tuple', items: values(), ...lines(node) };
    case 'matches':
    case 'cfg':
      return operation(node, 'compare', name === 'cfg' ? [] : values());
    case 'pin':
    case 'dbg':
      return block(node, values().slice(1).map(evaluate), expression(args[0], scope));
    case 'json': {
      const parts = values();
      return record(
        node,
        parts.flatMap((key, at) => (at % 2 === 0 ? [entry(key, parts[at + 1] ?? literal(key, null))] : [])),
      );
    }
    default:
      return callOf(path, values());
  }
}

function formatted(node: Node, [first, ...args]: Node[], scope: Scope): Expr {
  if (!first) return literal(node, '');
  const template = expression(first, scope);
  const labelOf = (arg: Node): string | undefined =>
    arg.type === 'assignment_expression' ? arg.field('left')?.text : undefined;
  const values = args.map((arg) => expression(labelOf(arg) ? arg.field('right') : arg, scope));
  if (!isString(template)) return text(node, [template, ...values]);
  let next = 0;
  const parts = template.value.split(/(\{\{|\}\}|\{[^{}]*\})/).map((piece, at) => {
    if (at % 2 === 0) return literal(first, piece);
    if (piece === '{{' || piece === '}}') return literal(first, piece.slice(1));
    const name = piece.slice(1, -1).split(':')[0]?.trim() ?? '';
    if (/^\d*$/.test(name)) return values[name ? Number(name) : next++] ?? literal(first, '');
    if (name === 'self') return { kind: 'self' as const, ...lines(first) };
    return values[args.findIndex((arg) => labelOf(arg) === name)] ?? pathValue(first, [name], scope);
  });
  return text(
    node,
    parts.filter((part) => !isString(part) || part.value !== ''),
  );
}
