import * as ir from '../build.ts';
import type { Expr } from '../ir.ts';
import type { Node } from '../tree.ts';
import { importedCallee, lambda } from './callbacks.ts';
import type { Scope } from './scope.ts';

/** Writes out the hooks that hand functions about, which no catalogue rule can describe. Other calls stay. */
export function hookOf(node: Node, call: Expr, scope: Scope): Expr {
  if (call.kind !== 'call') return call;
  const first = call.args[0]?.value;
  const name = importedCallee(node, scope);
  if (name === 'react.createContext') return context(node, first ?? ir.literal(node, null));
  if (!first) return call;
  if (name === 'react.useContext') return ir.callOf(node, ir.member(node, first, 'read%context'));
  if (name === 'zustand/react/shallow.useShallow' || name === 'zustand/shallow.useShallow') return first;
  if (name === '@tanstack/react-query.useMutation' && first.kind === 'record') return mutation(node, first);
  // Each selector is applied where it stands, so that one caller never gets what another picked.
  return call.args.length === 1 && isSelector(call.callee, first)
    ? ir.callOf(node, first, ir.callOf(node, call.callee))
    : call;
}

function isSelector(hook: Expr, given: Expr): boolean {
  if (hook.kind !== 'name' || given.kind !== 'function' || given.function.parameters.length !== 1) return false;
  if (/Callback|Event|Effect|Fn$/.test(hook.name)) return false;
  return (
    /^use\w*Store$/.test(hook.name) || (/^use[A-Z]/.test(hook.name) && given.function.parameters[0]?.name === 'state')
  );
}

/** A variable that the provider sets. Its name marks it as passing, since a context keeps nothing itself. */
function context(node: Node, fallback: Expr): Expr {
  const held = ir.variable(node, ir.madeUpName(node, 'currentValue'));
  const props = ir.variable(node, 'props');
  const provide = [ir.assign(node, held, ir.member(node, props, 'value'))];
  const members = [
    { key: 'Provider', value: lambda(node, ['props'], provide) },
    { key: 'read%context', value: lambda(node, [], [ir.give(node, held)]) },
  ];
  return ir.block(node, [ir.declare(node, held, fallback)], ir.record(node, members));
}

function mutation(node: Node, given: Expr): Expr {
  const [options, data, run] = ['options', 'currentData', 'mutate'].map((name) =>
    ir.variable(node, ir.madeUpName(node, name)),
  ) as [Expr, Expr, Expr];
  const [variables, result] = [ir.variable(node, 'variables'), ir.variable(node, 'result')];
  const body = [
    ir.evaluate(ir.callOf(node, ir.member(node, options, 'onMutate'), variables)),
    ir.declare(node, result, ir.callOf(node, ir.member(node, options, 'mutationFn'), variables)),
    ir.assign(node, data, result),
    ir.evaluate(ir.callOf(node, ir.member(node, options, 'onSuccess'), result, variables)),
    ir.evaluate(ir.callOf(node, ir.member(node, ir.variable(node, 'more'), 'onSuccess'), result, variables)),
    ir.give(node, result),
  ];
  const setup = [
    ir.declare(node, options, given),
    ir.declare(node, data, ir.literal(node, null)),
    ir.declare(node, run, lambda(node, ['variables', 'more'], body)),
  ];
  const members = Object.entries({ mutate: run, mutateAsync: run, data }).map(([key, value]) => ({ key, value }));
  return ir.block(node, setup, ir.record(node, members));
}
