import type { Cell, Holding } from '../../code/index.ts';
import type { Library } from '../catalogue/schema.ts';
import type { Store } from '../types.ts';

/** A store in the graph: the nodes that hold what is written, and those that give what is read. */
export interface Keeper extends Pick<Store, 'name' | 'medium' | 'lifetime'> {
  /** Unset where the store is inferred from shape. */
  library?: Library | undefined;
  writes: number[];
  reads: number[];
  /** More of its path or key than the name shows. */
  location?: string | undefined;
  /** The nodes that name it, where the code gives it neither a name nor a folder. */
  pointers?: number[] | undefined;
  /** Each write replaces what was there, so it is memory only if it holds what a model made. */
  replaced?: boolean | undefined;
  /** For a variable or a field. */
  cell?: Cell | undefined;
  /** Some code empties it. */
  emptied?: boolean | undefined;
  /** No read that reaches a model is seen to find what an earlier interaction left. */
  fleeting?: boolean | undefined;
  /** It stands for whatever file a model chooses to write. */
  open?: boolean | undefined;
  /** Set where it is declared to be memory. */
  namedBy?: string[] | undefined;
  /** It is declared to be no store. */
  struck?: boolean | undefined;
  /** What some of its writes are known to leave in it. Such a store is memory, whatever it is called. */
  holdings?: Map<number, Holding> | undefined;
  /** Only this field of what passes is kept. */
  field?: string | undefined;
  /** An instruction that tells the model to write there, for a store that only a general tool writes. */
  instruction?: { source: string; path: string; line: number; text: string } | undefined;
}
