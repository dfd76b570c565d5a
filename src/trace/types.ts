export const KINDS = ['observe', 'outcome', 'remember', 'recall', 'act', 'revise'] as const;
export type Kind = (typeof KINDS)[number];

/** How an event came to halo, where the agent did not log it. */
export interface Provenance {
  /** `forwarded`: halo saw the call itself. `imported`: it was converted from a system's own records. */
  origin: 'forwarded' | 'imported';
  /** The mapping that converted it. */
  format?: string;
  /** Those of its `uses` that rest on matching text or the like, and not on an id. */
  inferred?: string[];
}

/** An event as the ledger keeps it. The names are those of the published plugin. */
export interface TraceEvent extends Partial<Provenance> {
  id: string;
  /** In ISO 8601. */
  ts: string;
  kind: Kind;
  agent: string;
  session: string;
  summary: string;
  uses: string[];
  about?: string;
  trigger?: 'request' | 'self';
  form?: 'silence' | 'communication' | 'preparation' | 'execution';
  target?: string;
  made_by?: 'agent' | 'user';
  governance?: 'approved' | 'bounded' | 'none';
}

/** What the caller knows beside the event itself. An agent cannot set these. */
export interface Arrival extends Partial<Provenance> {
  /** For an event that names none. */
  agent: string;
  session: string;
  /** The default is now. */
  ts?: string;
  /** An event with the key of an earlier one of its agent is not stored, and gets that one's id. */
  key?: string;
}

export interface Receipt {
  id: string;
  agent: string;
  session: string;
  note: string;
}

export interface Selection {
  agent?: string;
  session?: string;
}

/** The hashes of the phrases that an imported event put into memory, or got from it. They link events across imports. */
export interface Clue {
  id: string;
  role: 'kept' | 'sought';
  session: string;
  /** Unset where the record has no time. */
  ts?: string | undefined;
  phrases: number[];
  /** Those of a search's own query. */
  asked: number[];
}

export interface Ledger {
  /**
   * Checks, redacts and stores one event, and returns once it is committed. It throws an `EventError` that gives the
   * fix where the event is at fault, and a plain `InputError` where the ledger is, as on a full disk.
   */
  append(event: unknown, arrival: Arrival): Receipt;
  /** Commits all that `work` appends together, or none of it if it throws. An `EventError` caught within costs nothing. */
  transaction<Result>(work: () => Result): Result;
  idOfKey(agent: string, key: string): string | undefined;
  /** An event keeps its first clue. */
  addClue(agent: string, clue: Clue): void;
  /** Oldest first, and then those with no time. */
  clues(agent: string, role: Clue['role'], since?: string): Iterable<Clue>;
  /** Has a stored event use another, by inference, unless it does already. */
  addLink(id: string, used: string): void;
  /** The last events, oldest first. */
  latest(selection: Selection, limit: number): TraceEvent[];
  /** In the order of their ids, without holding them all. Across sessions, each comes after those that it uses. */
  events(selection: Selection): Iterable<TraceEvent>;
  agents(): { agent: string; events: number; sessions: number; last: string }[];
  close(): void;
}
