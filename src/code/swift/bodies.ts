import { call, evaluate, literal, member, variable } from '../build.ts';
import type { Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import type { Scope } from './scope.ts';

/** With `gives`, a body of one expression returns it. */
export function statements(node: Node | undefined, outer: Scope, gives = false): Stmt[] {
  const scope = outer.inner();
  const parts = node?.children ?? [];
  const body = parts.flatMap((part) => scope.statement(part, gives && parts.length === 1));
  return node && /\bsave/i.test(node.text) ? withManagedObjects(body) : body;
}

/** Core Data inserts an object as it is made, with `Entity(context:)`, and saves what is set on it afterwards. */
function withManagedObjects(body: Stmt[]): Stmt[] {
  const inserts = new Map<Stmt, Stmt[]>();
  for (const stmt of body) {
    if (stmt.kind !== 'assign' || stmt.target.kind !== 'name' || stmt.value?.kind !== 'call') continue;
    const { target, value } = stmt;
    if (value.callee.kind !== 'name' || value.args.length !== 1 || value.args[0]?.name !== 'context') continue;
    const last = body.findLast(
      (one) =>
        one.kind === 'assign' &&
        one.target.kind === 'member' &&
        one.target.object.kind === 'name' &&
        one.target.object.name === target.name,
    );
    if (!last) continue;
    const save = member(last, variable(last, 'PersistentModel'), 'save');
    inserts.set(last, [evaluate(call(last, save, [{ value: literal(last, value.callee.name) }, { value: target }]))]);
  }
  return body.flatMap((stmt) => [stmt, ...(inserts.get(stmt) ?? [])]);
}
