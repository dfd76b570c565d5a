import type { Remark, Value } from '../../code/index.ts';
import type { Effect } from './effect.ts';

const STATED = ['from', 'role', 'medium', 'holds', 'volatile', 'does'];

export const isHosted = ({ fn }: Pick<Value, 'fn'>): boolean => fn.module.ecosystem === 'host';

export const isInShell = ({ fn }: Value): boolean => ['shell', 'host'].includes(fn.module.ecosystem);

function stated(site: Value, names: string[]): object {
  if (site.op !== 'call' || !isHosted(site)) return {};
  const given = site.labels.map((label = '', at) => [label, site.inputs[at + 1]?.literal] as const);
  return Object.fromEntries(given.filter(([label]) => names.includes(label)));
}

/** The effect of a host's act, with what the configuration states of it. */
export const asStated = (effect: Effect): Effect =>
  effect.library?.host ? { ...effect, rule: { ...effect.rule, ...stated(effect.site, STATED) } } : effect;

export const remarkOf = (site: Value): Remark => stated(site, ['note', 'assumes']);
