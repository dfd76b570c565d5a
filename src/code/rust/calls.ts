import { assign, block, call, cast, lines, list, literal, member, operation, positional } from '../build.ts';
import type { Expr } from '../ir.ts';
import type { Node } from '../tree.ts';
import { MACRO } from './desugar.ts';
import { macroCall } from './macros.ts';
import {
  isTypeName,
  isWrapper,
  methodName,
  pathValue,
  resolvePath,
  type Scope,
  segmentsOf,
  variantField,
  variantOf,
} from './scope.ts';
import { isPlainType, typeNames } from './types.ts';

/** Functions whose result stands for their argument. */
const WRAPS =
  /^((Box|Rc|Arc|Cell|RefCell|Mutex|RwLock|Pin)\.(new|pin|clone|from)|(String|Vec|VecDeque)\.from(_utf8(_lossy)?|_iter)?|mem\.take)$/;
const EMPTY =
  /^(String|Vec|VecDeque|(Hash|BTree|Index|Dash)?(Map|Set)|Once(Lock|Cell)|Default)\.(new|with_capacity|default)$/;
/** Methods that only unwrap or borrow their receiver. */
const UNWRAPS = /^(unwrap|expect|as_ref|as_mut|as_deref|as_deref_mut|with_context|map_err|wrap_err|ok_or|ok_or_else)$/;

export function callExpression(node: Node, scope: Scope): Expr {
  const written = node.field('function');
  const callee = written?.type === 'generic_function' ? written.field('function') : written;
  const args = node.field('arguments')?.children.filter(({ type }) => type !== 'attribute_item') ?? [];
  const types = typeNames(written?.field('type_arguments'), scope);
  let value: Expr;
  if (callee?.type === 'field_expression') value = methodCall(node, callee, args, scope);
  else if (callee?.type.endsWith('identifier')) value = pathCall(node, segmentsOf(callee), args, scope);
  else value = applied(node, scope.expression(callee), args, scope);
  return cast(value, types, node);
}

function applied(node: Node, callee: Expr, args: Node[], scope: Scope): Expr {
  return call(node, callee, positional(scope.expressions(args)));
}

function methodCall(node: Node, callee: Node, args: Node[], scope: Scope): Expr {
  const receiver = callee.field('value');
  const object = scope.expression(receiver);
  const name = callee.field('field')?.text ?? '';
  if (UNWRAPS.test(name)) return object;
  if (name === 'push' && receiver?.type === 'identifier' && scope.meaning(receiver.text)?.holds === 'path') {
    const longer = operation(node, 'divide', [object, scope.expression(args[0])]);
    return block(node, [assign(node, object, longer)], literal(node, null));
  }
  return applied(node, member(callee, object, methodName(name, args.length)), args, scope);
}

function pathCall(node: Node, path: string[], args: Node[], scope: Scope): Expr {
  const name = path.at(-1) ?? '';
  const type = path.slice(0, -1);
  const tail = path.slice(-2).join('.');
  if (name.endsWith(MACRO)) return macroCall(node, [...type, name.slice(0, -MACRO.length)], args, scope);
  if (isWrapper(path) || WRAPS.test(tail)) return scope.expression(args[0]);
  if (name === 'Err') return operation(node, 'compare', [scope.expression(args[0])]);
  if (EMPTY.test(tail)) return list(node, []);
  if (/^Lazy(Lock|Cell)?\.new$/.test(tail)) return call(node, scope.expression(args[0]), []);
  const variant = variantOf(path, scope);
  if (variant) {
    const entries = args.map((arg, at) => ({ key: variantField(variant.name, at), value: scope.expression(arg) }));
    return { kind: 'record', entries, type: resolvePath(variant.type, scope).join('.'), ...lines(node) };
  }
  const value = applied(node, pathValue(node, path, scope), args, scope);
  // These are often derived, so that no signature tells what they give.
  const isMaker = /^(default|from|try_from|from_str|parse|try_parse|from_args)$/.test(name);
  if (!isMaker || !isTypeName(type.at(-1)) || isPlainType(type)) return value;
  return { kind: 'cast', value, types: [resolvePath(type, scope).join('.')], ...lines(node) };
}
