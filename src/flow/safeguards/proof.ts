import type { Value } from '../../code/index.ts';
import { siteOf } from '../describe/steps.ts';
import type { Step } from '../types.ts';
import type { Sign, Spelling } from './types.ts';

/** Why a safeguard holds at one write. */
export interface Proof {
  steps: Step[];
  provided: Spelling[];
}

export const stepAt = (value: Value, note: string): Step => ({ ...siteOf(value), note });

export const proofAt = (value: Value, note: string, ...provided: Spelling[]): Proof => ({
  steps: [stepAt(value, note)],
  provided,
});

function tokenOf(value: Value | undefined): string {
  if (value?.op === 'literal')
    return typeof value.literal === 'number' && value.literal < 1000 ? `${value.literal}` : '';
  return value && !value.keyed && /^(?:bind|read|member|merge)$/.test(value.op) ? value.name : '';
}

export const spelt = (operation: Value, sign: Sign): Spelling => ({
  site: siteOf(operation),
  sign,
  left: tokenOf(operation.inputs[0]),
  right: tokenOf(operation.inputs[1]),
});

/** The spelling under which a comparison that comes out as `when` shows this operand to be the greater one. */
export const greater = (comparison: Value, operand: Value, when: boolean): Spelling =>
  spelt(comparison, (comparison.inputs[0] === operand) === when ? '>' : '<');
