/** Assignments, among them those to state flows, Compose state and DataStore preferences. */

import { assign, call, evaluate, member, positional } from '../../build.ts';
import type { Expr, Lines, Stmt, Target } from '../../ir.ts';
import type { Node } from '../../tree.ts';
import type { Scope } from '../scope.ts';
import { pathOf } from '../scope.ts';
import { nameIn } from './source.ts';

/** The `data` of a DataStore, if that is what the value is or was taken from. */
export function preferencesOf(value: Expr): Expr | undefined {
  if (value.kind === 'call' && value.callee.kind === 'member' && value.callee.name.startsWith('first'))
    return preferencesOf(value.callee.object);
  return /store\.data$/i.test(pathOf(value) ?? '') ? value : undefined;
}

/** `state = state.copy(a = b)` changes `a` alone, which keeps a draft apart from the history beside it. */
export function write(at: Lines, target: Expr, value: Expr): Stmt[] {
  if (target.kind === 'call' && target.callee.kind === 'member' && target.callee.name === 'getPreference')
    return [
      evaluate(call(at, member(at, target.callee.object, 'setPreference'), [...target.args, ...positional([value])])),
    ];
  const [copied, ...changes] = value.kind === 'record' ? value.entries : [];
  const path = pathOf(target);
  if (!path || !copied || copied.key !== undefined || pathOf(copied.value) !== path) return [assign(at, target, value)];
  return changes.map(({ key = '', value: changed }) => assign(changed, member(changed, target, key), changed));
}

/** Each part of `(a, b)` gets the whole value, since the order of its components is not known here. */
export function declared(node: Node, scope: Scope): Target {
  if (node.type !== 'multi_variable_declaration') return scope.declare(node, nameIn(node));
  return { kind: 'pattern', parts: node.children.map((part) => ({ target: declared(part, scope) })) };
}
