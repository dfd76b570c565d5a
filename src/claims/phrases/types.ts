import type { Passage } from '../types.ts';
import type { Term } from './phrase.ts';

export interface PhraseRule {
  /** Each is asserted, in words of its own. */
  all: Term[];
  negated?: Term | undefined;
  near: Term[];
  unless?: Term | undefined;
  weight: number;
  byUser: boolean;
}

export interface Question {
  claims: PhraseRule[];
  denials: PhraseRule[];
  unless?: Term | undefined;
}

export interface Answer extends Passage {
  kind: 'claim' | 'denial';
  /** The id of the row, in a table of decisions. */
  row?: string;
}
