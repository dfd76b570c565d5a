import { OWN_FILE, type Value } from '../../code/index.ts';
import { selectWritten } from '../link/arguments.ts';
import { matchesOf } from '../link/externals.ts';
import type { Network } from './network.ts';

/** The file that `args.out` names unless the user says otherwise, as its own module declares. */
export function defaultFile({ effects, linker }: Network, member: Value): string | undefined {
  const [object] = member.inputs;
  const isParsed =
    object &&
    linker
      .things(object)
      .some(
        (one) =>
          one.kind === 'external' &&
          matchesOf(one.pack.at(one.path, false, false)).some(
            ({ rule }) => rule.is === 'input' && rule.from === 'arguments',
          ),
      );
  if (!isParsed) return undefined;
  const textsOf = (call: Value, selectors: string[]): string[] =>
    selectWritten(call, selectors).flatMap((value) => {
      const { literal } = linker.firstOrigin(value);
      return typeof literal === 'string' ? [literal] : [];
    });
  const defaults = effects.all('option').flatMap(({ site, rule }) => {
    if (site.fn.module !== member.fn.module) return [];
    const flags = textsOf(site, rule.flags);
    const name = textsOf(site, rule.field ?? [])[0] ?? flags.find((flag) => flag.startsWith('--')) ?? flags[0];
    return name?.replace(/^-+/, '').replaceAll('-', '_') === member.name ? [textsOf(site, rule.fallback)[0] ?? ''] : [];
  });
  // Subcommands may give one option different defaults.
  const [only, other] = new Set(defaults);
  return only && other === undefined && OWN_FILE.test(only) ? only : undefined;
}
