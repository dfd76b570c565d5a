/** Assignments, among them those to state flows, Compose state and DataStore preferences. */
import { assign, call, evaluate, member } from '../../build.ts';
import type { Expr, Lines, Stmt } from '../../ir.ts';
import { positional } from '../idioms.ts';
import { pathOf } from '../scope.ts';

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
