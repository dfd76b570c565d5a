import type { Lines, Op } from '../../code/index.ts';
import type { CellId } from '../../core/index.ts';
import type { EntryPoint, Site } from '../types.ts';

/** What takes a value in: a text, a list, a `+`, a call, a record, a loop over it, or a variable, field or result. */
export type Use = 'text' | 'list' | 'sum' | 'call' | 'record' | 'loop' | 'name';

/** An expression that holds a route's value and nothing else. The IR has no columns, so it is told by its form. */
export interface Operand {
  /** The construct that takes it. */
  user: Site;
  /** Its node in the graph. */
  node: number;
  use: Use;
  op: Op;
  /** The variable, member or function that it names. */
  name: string;
  lines: Lines;
  /** For each input of the construct that has this form, in order, whether it is this one. */
  alike: boolean[];
  /** It is a record or an object that was built around the value. */
  wraps: boolean;
  /** Later code takes it apart, so an empty one would fail there. */
  fragile: boolean;
  /** It came back from a function that worked on it with other values, though with no words, as a search does. */
  retrieved: boolean;
  /** Nothing joins it before it lands. */
  alone: boolean;
}

/** One way that a value takes between the two ends of a route. */
export interface Passage {
  /** The same for the same two ends, as long as no line moves. An id may be numbered anew. */
  ends: string;
  /** As an audit names it. It is worked out on demand. */
  routeId(): string;
  landing: Site;
  /** It goes by way of a store or a deciding model. */
  relayed: boolean;
  /** What is read from its store gets to the model as it is, and is built into no text. */
  isMessages: boolean;
  /** It is a chat's list of messages, and the present turn gets to the model in no other way. */
  isConversation(): boolean;
  /** Where the value is apart from all else, nearest to the receiver first. */
  operands(): Operand[];
}

/** Where a store's value could be emptied: an expression, a function's result, or the older turns of a chat's list. */
export type Place = {
  /** The nodes that the value no longer reaches with a cut here. */
  closes: number[];
} & ({ kind: 'value' | 'turns'; operand: Operand } | { kind: 'result'; site: Site; name: string; fragile: boolean });

/** One way out of a named store, or into it. */
export interface Way extends Pick<Passage, 'routeId' | 'landing'> {
  /** It seems to be a chat's list of messages, and is built into no text. */
  isChat: boolean;
  /** Its node at the store. */
  access: number;
  /** Best first. */
  places: Place[];
  /** Some place was left out, since the store is written back from it. */
  isWrittenBack: boolean;
  /** The present turn is not seen to get to this model, except through the store. */
  carriesTurn: boolean;
}

/** Gives the best way that passes none of these nodes. So cuts are tried in the graph, with no new trace. */
export type Ways = (closed: ReadonlySet<number>) => Way | undefined;

export interface Passages {
  /** The stores that can be named. Those that are not `routed` are not seen to bring anything back to a model. */
  stores: { name: string; routed: boolean }[];
  /** With no cell, the ways from the store to any model. */
  ways(store: string, cell?: CellId): Ways;
  /** In nodes. The time of a trace grows with it. */
  size: number;
  wired: CellId[];
  /** All of a cell, best first. Of those with the `watched` ends, none is missing because another is nearer. */
  of(cell: CellId, watched?: ReadonlySet<string>): Passage[];
  /** The entry points of the routes that an audit shows. */
  entries: EntryPoint[];
  /** Whether a budget ran out, so that a missing route proves nothing. */
  stopped: boolean;
}
