import type { Step } from '../types.ts';

export const CODE_SAFEGUARDS = ['verified', 'enforced', 'capped', 'reversible', 'scoped'] as const;

export interface SafeguardFinding {
  kind: (typeof CODE_SAFEGUARDS)[number];
  /** The id of the revision's route on which it lies. */
  on: string;
  /** From the safeguard to the write. */
  steps: Step[];
}
