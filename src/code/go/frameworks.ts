/** Libraries that are driven by types and struct literals, where others are driven by calls. */
import { block, evaluate, literal, operation } from '../build.ts';
import type { Expr, Lines } from '../ir.ts';
import type { Node } from '../tree.ts';
import { contentOf, send } from './channels.ts';
import type { Scope } from './scope.ts';
import { bare, simpleName, typeValue } from './types.ts';

const BUBBLE_TEA = /\/bubbletea(\/v\d+)?$/;
const COMMAND = /^github\.com\/(spf13\/cobra|urfave\/cli(\/v\d+)?)\.(Command|App)$/;
const UNKNOWN_MESSAGE = 'tea.Msg';

/** A literal of this type registers its functions, so it is lowered as a call that the catalogue can match. */
export const isCommand = (type: Node | undefined, scope: Scope): boolean => COMMAND.test(scope.qualified(type) ?? '');

export function isTea(type: Node | undefined, scope: Scope, name?: string): boolean {
  const path = scope.qualified(bare(type))?.replace(/\.\w+$/, '');
  return BUBBLE_TEA.test(path ?? '') && (!name || simpleName(type) === name);
}

/** Whether this is a method of a Bubble Tea program, as far as the receiver's name and the file's imports tell. */
export function isProgramCall(callee: Node, method: string, scope: Scope): boolean {
  const receiver = callee.field('operand');
  if (!receiver || callee.field('field')?.text !== method) return false;
  const name = simpleName(receiver.field('function') ?? receiver) ?? '';
  return /^(p|\w*[pP]rog(ram)?)$/.test(name) && !!scope.fromPackage(callee, BUBBLE_TEA, method);
}

/** The library interface that a method's signature shows its type to implement. */
export function implemented(method: Node, scope: Scope): Expr[] {
  const name = method.field('name')?.text;
  const first = method.field('parameters')?.children[0]?.field('type');
  const result = method.field('result')?.children[0]?.field('type');
  if (name === 'Update' && isTea(first, scope, 'Msg') && isTea(result, scope, 'Model'))
    return [typeValue(result, scope) ?? []].flat();
  return name === 'ServeHTTP' ? [scope.fromPackage(method, /^net\/http$/, 'Handler') ?? []].flat() : [];
}

/** Whether a method has the form of a gRPC call, and its type embeds a generated `Unimplemented…Server`. */
export function isRemote(method: Node, owner: string, scope: Scope): boolean {
  if (!scope.file.servers.has(owner) || !/^\p{Lu}/u.test(method.field('name')?.text ?? '')) return false;
  const types = (method.field('parameters')?.children ?? []).map((one) => one.field('type')?.text ?? '');
  const isUnary = types.length === 2 && types[0] === 'context.Context' && /^\*\w+\./.test(types[1] ?? '');
  return isUnary || /_\w+Server$|StreamingServer\[/.test(types.at(-1) ?? '');
}

/** Hands a Bubble Tea message to `Update`. Each type has a channel, so that fields of one name do not mix. */
export function post(at: Lines, type: string | undefined, message: Expr): Expr {
  return send(at, literal(at, type ? `${UNKNOWN_MESSAGE} ${type}` : UNKNOWN_MESSAGE), message);
}

/** The messages that may be of this type. */
export function posted(at: Lines, type: string): Expr {
  const keys = [`${UNKNOWN_MESSAGE} ${type}`, UNKNOWN_MESSAGE];
  // A channel that nothing fills would count as filled from outside.
  const opened = [type, undefined].map((one) => evaluate(post(at, one, literal(at, null))));
  const contents = keys.map((key) => contentOf(at, literal(at, key)));
  return block(at, opened, operation(at, 'or', contents));
}
