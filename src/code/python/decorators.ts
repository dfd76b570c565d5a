import * as ir from '../build.ts';
import type { FunctionDef, Stmt } from '../ir.ts';

const functionOf = (statement: Stmt): FunctionDef | undefined =>
  statement.kind === 'assign' && statement.value?.kind === 'function' ? statement.value.function : undefined;

/**
 * Writes `@wrap def f` out as `f = wrap(f)`, where the file defines `wrap` and uses it once. A wrapper that serves
 * several functions would mix their callers, and one that takes `*args` seldom does more than hand them on.
 */
export function applyWrappers(body: Stmt[], text: string): Stmt[] {
  const wrappers = new Set(
    body
      .flatMap((one) => functionOf(one) ?? [])
      .filter(givesWrapper)
      .map(({ name }) => name),
  );
  if (wrappers.size === 0) return body;
  const uses = [...text.matchAll(/^[ \t]*@(\w+)/gm)].map(([, name]) => name);
  return body.flatMap((statement) => {
    const def = functionOf(statement);
    const [decorator, other] = def?.decorators ?? [];
    if (!def || !decorator || other) return [statement];
    const callee = decorator.kind === 'name' ? decorator.name : '';
    if (!wrappers.has(callee) || uses.indexOf(callee) !== uses.lastIndexOf(callee)) return [statement];
    const { decorators: _, ...bare } = def;
    const inner = ir.variable(def, `${def.name}%wrapped`);
    const wrapped = ir.callOf(decorator, decorator, inner);
    return [ir.declare(def, inner, ir.closure(bare)), ir.declare(decorator, ir.variable(decorator, def.name), wrapped)];
  });
}

function givesWrapper({ body }: FunctionDef): boolean {
  const last = body.at(-1);
  const given = last?.kind === 'return' && last.value && ir.nameOf(last.value);
  const wrapper = body.map(functionOf).find((inner) => inner?.name === given);
  return !!wrapper && wrapper.parameters.every(({ rest }) => !rest);
}
