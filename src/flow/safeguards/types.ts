import type { Site, Step } from '../site.ts';

export const CODE_SAFEGUARDS = ['verified', 'enforced', 'capped', 'reversible', 'scoped'] as const;

export type Sign = '<' | '>' | 'in' | 'not in' | 'bounded slice';

/** An operator that the IR does not tell from its opposite, as the source must spell it. */
export interface Spelling {
  site: Site;
  sign: Sign;
  /** The name or number on each side, or nothing where an operand is more than that. */
  left: string;
  right: string;
}

export interface SafeguardFinding {
  kind: (typeof CODE_SAFEGUARDS)[number];
  /** The id of the revision's route on which it lies. */
  on: string;
  /** From the safeguard to the write. */
  steps: Step[];
  /** It holds only if each of these passes `isSpelt`. */
  provided: Spelling[];
}
