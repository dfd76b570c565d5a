import { IS_STANDARD, origin, receiverOf, type Value } from '../../code/index.ts';
import type { Rule } from '../catalogue/schema.ts';
import type { Network } from '../graph/network.ts';
import type { External } from '../link/externals.ts';
import { foreignTrail, packageOf } from '../link/foreign.ts';
import type { Linker } from '../link/linker.ts';

/** A call whose inside the tracer does not know. */
export interface Unfollowed {
  call: Value;
  /** The package that it goes to. Without one, it could not be resolved at all. */
  library?: string;
}

/** A library that asks models or keeps content may do so in calls that the catalogue lacks. */
const KEEPS_OR_ASKS = new Set<Rule['is']>(['model', 'history', 'write', 'sql']);

/** A module that is loaded by name is used near by, or else its calls are unresolved anyway. */
const MOST_STEPS = 500;

/** The calls of live code that lead to an unknown package, to an unlisted part of a known one, or nowhere. */
export function findUnfollowed(network: Network): Unfollowed[] {
  const { live, effects, linker, graph } = network;
  const loaders = live
    .values()
    .filter((call) => call.op === 'call' && linker.spells('imports', call) && !linker.isInternal(call));
  const loaded = network.search(
    loaders.flatMap((call) => graph.nodes(call)),
    { budget: { steps: MOST_STEPS, hides: [] } },
  );
  return live.values().flatMap((call): Unfollowed | [] => {
    const [callee] = call.inputs;
    if (call.op !== 'call' || !callee || effects.at(call).length > 0 || linker.state.has(call)) return [];
    if (linker.solver.isFull(callee)) return { call };
    if (linker.constructs.has(call) || linker.linksAt(call).some(({ how, fn }) => how === 'call' && fn.def.body[0]))
      return [];
    const receiver = receiverOf(call);
    if (effects.builtin(call) || (receiver && linker.spells('computes', call))) return [];
    if (loaders.length > 0 && graph.nodes(receiver ?? callee).some((node) => loaded.has(node))) return { call };
    const known = linker.things(callee).filter((thing) => thing.kind === 'external');
    if (known.length > 0) return ofCatalogued(call, known);
    const library = packageOf(foreignTrail(receiver ?? callee, linker));
    if (library) return IS_STANDARD[call.fn.module.ecosystem](library) ? [] : { call, library };
    return isOfLanguage(receiver ?? callee, linker) ? [] : { call };
  });
}

function ofCatalogued(call: Value, callees: External[]): Unfollowed | [] {
  const { ecosystem } = call.fn.module;
  // A capital marks a message or a request being built, except in Go and in a maintainer's name for a step.
  if (/^[A-Z]/.test(call.inputs[0]?.name ?? '') && ecosystem !== 'go' && ecosystem !== 'host') return [];
  const library = callees
    .flatMap(({ pack, spent }) => (spent ? [] : pack.libraries))
    .find(
      ({ rules, packages }) =>
        rules.some(
          (rule) => KEEPS_OR_ASKS.has(rule.is) && !('medium' in rule && ['file', 'weights'].includes(rule.medium)),
        ) && !packages[ecosystem]?.some((name) => name === 'global' || IS_STANDARD[ecosystem](name)),
    );
  return library ? { call, library: library.name } : [];
}

/** Whether it is a literal, or hangs on a name that nothing declares or could bring in, such as `len` or `Math`. */
function isOfLanguage(subject: Value, linker: Linker): boolean {
  let root = origin(subject);
  while (root.op === 'member' && root.inputs[0]) root = origin(root.inputs[0]);
  if (['literal', 'text', 'list', 'record', 'super'].includes(linker.firstOrigin(root).op)) return true;
  return root.op === 'read' && linker.cellsOf(root).length === 0;
}
