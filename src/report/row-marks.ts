import type { Cell, Label } from '../audit/index.ts';
import { InputError } from '../core/index.ts';

export const MARK_SETS = ['label', 'status'] as const;

export interface MarkOptions {
  /** `label`, the default, is the survey's: one mark for wired and claimed. `status` tells them apart. */
  marks?: (typeof MARK_SETS)[number];
}

/** A cell's status, with the reason in place of `uninspected`. */
export const STATUSES = ['wired', 'claimed', 'excluded', 'not-found', 'not-analysed', 'overruled'] as const;
export type RowStatus = (typeof STATUSES)[number];

export function statusOf({ status, reason = 'not-found' }: Cell): RowStatus {
  return status === 'uninspected' ? reason : status;
}

export const MARKS = { reported: '●', insufficient: '–', absent: '✕', stated: '■', not_stated: '·', '?': '?' } as const;

/** A row that no audit made has only labels. Its positive ones must not pass for wired. */
const STATUS_MARKS = {
  wired: '●',
  claimed: '○',
  excluded: '✕',
  'not-found': '–',
  'not-analysed': '…',
  overruled: '–',
  reported: '+',
  stated: '+',
  absent: '✕',
  insufficient: '·',
  not_stated: '·',
  '?': '?',
} as const;

export type Mark = (typeof MARKS)[keyof typeof MARKS] | (typeof STATUS_MARKS)[keyof typeof STATUS_MARKS];

export function markFor(label: Label | '?', status: RowStatus | undefined, { marks }: MarkOptions): Mark {
  return marks === 'status' ? STATUS_MARKS[status ?? label] : MARKS[label];
}

const MEANINGS: Record<(typeof MARK_SETS)[number], [Mark, meaning: string][]> = {
  label: [
    ['●', 'channel reported, in code or in prose'],
    ['–', 'insufficient evidence'],
    ['✕', 'absent, as the sources say'],
    ['■', 'step stated, in code or in prose'],
    ['·', 'not stated'],
    ['?', 'not judged'],
  ],
  status: [
    ['●', 'wired: a route was traced in the code'],
    ['○', 'claimed in prose, with no route traced'],
    ['✕', 'denied by the sources'],
    ['–', 'not found, or overruled where a note says so, which does not show that it is absent'],
    ['…', 'not analysed: what could decide it was not followed'],
    ['+', 'reported or stated, not known whether in code'],
    ['·', 'insufficient evidence, or not stated'],
    ['?', 'not judged'],
  ],
};

/** What each of these marks means, in a fixed order. */
export function meaningsOf(used: Mark[], { marks = 'label' }: MarkOptions): [Mark, meaning: string][] {
  return MEANINGS[marks].filter(([mark]) => used.includes(mark));
}

export function checkMarks({ marks = 'label' }: MarkOptions): void {
  if (!MARK_SETS.includes(marks)) throw new InputError(`${marks} is no set of marks. Use ${MARK_SETS.join(' or ')}.`);
}
