import { byLongestTail, origin, SPREAD_RECORD, type Value } from '../../code/index.ts';
import { isHosted } from '../graph/hosted.ts';
import type { Network } from '../graph/network.ts';
import { argumentsOf } from '../link/arguments.ts';

/**
 * The records of settings that an `Agent` or a `Task` may take from YAML, as src/code/hosts/crew lists them. Where the
 * Python computes the name, that is all of the file's.
 */
export function configsOf({ live }: Network, part: Value, kind: string): Value[] {
  const given = argumentsOf(part).find(({ label }) => label === 'config' || label === SPREAD_RECORD)?.value;
  if (!given) return [];
  const { op, name } = origin(given);
  const listed = live
    .values()
    .flatMap((value) => (value.op === 'record' && isHosted(value) && value.labels[0] === kind ? value.inputs : []))
    .filter(({ labels }) => op !== 'member' || labels[0] === name);
  const plural = `${kind.toLowerCase()}s`;
  const declared = part.fn.owner?.def.fields.find((field) => field.name === `${plural}_config`)?.value;
  const file = declared?.kind === 'literal' ? String(declared.value) : `config/${plural}.yaml`;
  const path = byLongestTail([...new Set(listed.map(({ fn }) => fn.module.path))], file, part.fn.module.path);
  return listed.flatMap(({ fn, inputs }) => (!path || fn.module.path === path ? inputs : []));
}
