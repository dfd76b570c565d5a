import type { Class, Value } from '../../code/index.ts';
import type { Context } from '../graph/contexts.ts';
import type { Effect } from '../graph/effects.ts';
import type { Network } from '../graph/network.ts';
import type { Texts } from '../graph/texts.ts';
import type { Access } from '../parts/places.ts';
import type { Keeper } from '../parts/store.ts';

/** What one library does that no rule of the catalogue can say. Each function gets only that library's effects. */
export interface Plugin {
  /** The reads and writes that it makes for a model, which no line of the program shows. */
  accesses?(network: Network, texts: Texts, context: Context, model: Effect<'model'>): Accesses;
  /** The nodes of all that a model gets of a call's arguments, where that is less than the whole. */
  handed?(network: Network, context: Context, model: Effect<'model'>): number[] | undefined;
  /** The stores that it keeps between the calls of these handlers. */
  stores?(network: Network, handlers: Effect<'handler'>[], nameOf: (made: Value) => string): Keeper[];
  /** Where a history's own handler is given the conversation, and adds to it. */
  turns?(network: Network, history: Value): { read: number; write: number }[];
  /** Whether the objects of a class whose methods are its handlers last for only one interaction. */
  isShortLived?(network: Network, owner: Class): boolean;
  /** Its handlers take their request from a global, and not as a parameter. */
  hasGlobalRequest?: boolean;
  /** The field of a graph's state that holds its conversation. */
  conversation?: string;
  /** Whether a step that is added to a graph can never run. */
  isUnreached?(step: Value): boolean;
  /** Whether a step starts this run of a served graph on a thread that nothing goes on from. */
  isErrand?(network: Network, run: Value): boolean;
}

export interface Accesses {
  reads: Access[];
  writes: Access[];
}
