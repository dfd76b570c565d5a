import type { Fn, Value } from '../../code/index.ts';
import { nameTest } from '../../core/index.ts';
import type { Parts } from '../parts/index.ts';

const completes = nameTest(/\b(complete|completions?|chat|generate (text|reply|response))\b/);

/**
 * Whether a request stands where the other classes of an interface call their model. It then goes to one more
 * provider, whose protocol is unknown, and looks nothing up. Tools share an interface too, so the name must agree.
 */
export function isBackend({ network, models, requests }: Parts, site: Value): boolean {
  const { method } = site.fn;
  if (!method?.owner || !completes(method.def.name)) return false;
  const { classes } = network.linker;
  const asks = (fn: Fn): boolean => models.all.some((model) => model.site.fn.method === fn);
  if (asks(method) || !requests.outward.some((call) => call.site === site)) return false;
  return classes
    .ancestors(method.owner)
    .flatMap((base) => classes.family(classes.instance(base, false)))
    .some((kin) => kin.methods.get(method.def.name)?.some(asks));
}
