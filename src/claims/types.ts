import type { CellId, Gap, Span } from '../core/index.ts';

/** A sentence as it stands in its source. */
export interface Passage extends Span {
  quote: string;
  /** The headings above it, outermost first. */
  section: string[];
}

export interface Claim extends Passage {
  cell: CellId;
  kind: 'claim' | 'denial';
  /** It reports something that was run, and not just a design. */
  reportsRun: boolean;
  /** The reader's, from 0 to 1. */
  confidence?: number;
  /** The reader is not sure of it, or it stands outside the product's own presentation. It grounds no accusation. */
  loose?: boolean;
  /** The model reviews that quoted it, where the reader did not. */
  by?: string[];
}

/** A slogan. It supports no cell, but is compared with the routes of the cells that it would need. */
export interface Headline extends Passage {
  /** The slogan's own words, such as "recursively self-improving". */
  slogan: string;
  needs: CellId[];
}

/** A sentence that reports a measurement. */
export interface Result extends Passage {
  /** What it may have been measured on, such as a benchmark. */
  subjects: string[];
}

export interface Claims {
  /** The sentence in which the system says what it is. */
  about?: Passage | undefined;
  results?: Result[];
  /** Strongest first within each cell, without repeats. */
  claims: Claim[];
  headlines: Headline[];
  /** Whether any source presents an AI system. */
  isAssistant: boolean;
  gaps: Gap[];
}
