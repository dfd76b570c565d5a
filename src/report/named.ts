import type { Audit } from '../audit/index.ts';
import { code, type Inline, listed, phrase } from './document/tree.ts';
import { DAGGER } from './panel.ts';
import { oneLine } from './text.ts';

export type Part = Audit['inputs' | 'models' | 'stores'][number];
type Mention = NonNullable<Audit['declared']>['struck'][number];

export const UNREACHED = 'no entry point is seen to reach it, so it wires nothing';

export const isReached = ({ reached }: Pick<Part, 'reached'>): boolean => reached !== false;

/** Whether what is read from a store was traced to a model. */
export function isRecalled({ cells }: Audit, { id, seenBy }: Audit['stores'][number]): boolean {
  const starts = cells.flatMap(({ evidence }) => evidence.flatMap((one) => (one.kind === 'route' ? one.from : [])));
  return !!seenBy?.length || starts.includes(id);
}

/** Such as "halo and the user". */
export function namers({ namedBy = ['halo'] }: Pick<Part, 'namedBy'>): Inline {
  const told = (name: string): Inline =>
    name === 'halo' ? name : name === 'user' ? 'the user' : phrase`model review ${code(name)}${DAGGER}`;
  return listed(namedBy.map(told));
}

/** As a parts file has it. */
export function placeOf({ sources }: Audit, { source, path, line }: NonNullable<Mention['at']>): string {
  return `${sources.length > 1 && source ? `${source}/` : ''}${path}:${line}`;
}

export function tellMention(audit: Audit, { part, name, at }: Mention): Inline {
  return [`The ${part}`, name && [' ', code(name)], at && [' at ', code(placeOf(audit, at))]];
}

/** One line for each place of the user's that fits nothing. */
export function unplacedParts(audit: Audit): string[] {
  return (audit.declared?.unplaced ?? [])
    .filter(({ by }) => by.includes('user'))
    .map(({ part, name, at, why }) =>
      oneLine(
        `The parts file's ${part}${name ? ` "${name}"` : ''}${at ? ` at ${placeOf(audit, at)}` : ''} fits nothing: ${why}.`,
      ),
    );
}
