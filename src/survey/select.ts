import { digest, InputError } from '../core/index.ts';
import type { Case } from './cases.ts';

export interface Selecting {
  /** Ids of cases or variants. */
  only?: string[];
  /** `i/n`: the i-th of n parts, counted from 1. */
  shard?: string;
}

/** The ids of the variants to audit. A case's shard follows from its id alone, so new cases move no others. */
export function select(cases: Case[], { only = [], shard = '1/1' }: Selecting): Set<string> {
  const [part = 0, parts = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(shard.trim())?.slice(1).map(Number) ?? [];
  if (part < 1 || part > parts) throw new InputError(`--shard ${shard} is not valid. Give i/n, from 1/n to n/n.`);
  const wanted = only.flatMap((ids) => ids.split(',')).map((id) => id.trim());
  const known = new Set(cases.flatMap(({ id, variants }) => [id, ...variants.map((variant) => variant.id)]));
  const unknown = wanted.find((id) => !known.has(id));
  if (unknown !== undefined)
    throw new InputError(`--only ${unknown} matches nothing. Give the id of a case or variant.`);
  const isWanted = (id: string): boolean => wanted.length === 0 || wanted.includes(id);
  return new Set(
    cases
      .filter(({ id }) => Number.parseInt(digest(id).slice(0, 12), 16) % parts === part - 1)
      .flatMap(({ id, variants }) =>
        variants.map((variant) => variant.id).filter((own) => isWanted(id) || isWanted(own)),
      ),
  );
}
