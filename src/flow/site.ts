import type { Span } from '../core/index.ts';

/** A place in the code. */
export interface Site extends Span {
  /** The enclosing function, such as `Agent.reply`; empty at the top of a file. */
  symbol: string;
}

export interface Step extends Site {
  /** What happens to the value here, in the code's names: "`reply` is passed to `save_turn`". */
  note: string;
}
