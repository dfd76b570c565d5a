import { QUESTIONS } from '../weigh/scorer.ts';

export const ROLES = QUESTIONS.use;

/** Who names a part, besides a review, which goes by its id. */
export const [HALO, USER] = ['halo', 'user'];

/** A line of a file, at or near which a part lies. */
export interface Pointer {
  source: string;
  path: string;
  line: number;
}

export interface Word {
  /** The user, or the reviews that agree on it. */
  by: string[];
  /** It says that a part which halo found is none. */
  strike?: boolean | undefined;
}

export interface DeclaredCall extends Word {
  at: Pointer;
  /** Of a model. */
  roles?: (typeof ROLES)[number][] | undefined;
  /** Of an input. */
  from?: string | undefined;
}

export interface DeclaredStore extends Word {
  name?: string | undefined;
  lifetime?: 'session' | 'durable' | undefined;
  writes: Pointer[];
  reads: Pointer[];
}

/** What the user and the reviews say of a program's parts. */
export interface Declared {
  models: DeclaredCall[];
  inputs: DeclaredCall[];
  stores: DeclaredStore[];
}

export const PART_KINDS = ['model', 'input', 'store'] as const;

export interface Mention {
  part: (typeof PART_KINDS)[number];
  name?: string | undefined;
  at?: Pointer | undefined;
  by: string[];
}

/** What came of declarations, beyond the parts that they named. */
export interface Fitting {
  unplaced: (Mention & { why: string })[];
  struck: Mention[];
}

/** The user may make any expression a part. A review may only choose among what could be one by its form. */
export const isVouched = ({ by }: Word): boolean => by.includes(USER);

export function pointersOf({ models, inputs, stores }: Declared): (Mention & Word & { at: Pointer })[] {
  return [
    ...models.map(({ at, by, strike }) => ({ part: 'model' as const, at, by, strike })),
    ...inputs.map(({ at, by, strike }) => ({ part: 'input' as const, at, by, strike })),
    ...stores.flatMap(({ name, writes, reads, by, strike }) =>
      [...writes, ...reads].map((at) => ({ part: 'store' as const, name, at, by, strike })),
    ),
  ];
}
