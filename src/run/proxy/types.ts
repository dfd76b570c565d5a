import type { Ask, Removal } from '../types.ts';

export interface Budget {
  left(): number;
  spend(tokens: number): void;
}

export interface ProxyOptions {
  /** `fingerprint` stands for the script in the store, so that a changed script is asked anew. */
  answer: { upstream: string; key?: string } | { script: Ask; fingerprint: string };
  /** The folder of stored replies. */
  store: string;
  replayOnly?: boolean;
  budget?: Budget;
  /** Replaces the secrets that a play holds. */
  hide?: (text: string) => string;
}

export interface LaneOptions {
  sample: number;
  cuts: { name: string; removal: Removal }[];
  /** A unix socket to listen on. The default is a free port of 127.0.0.1. */
  socket?: string;
}

/** The text of a chat request. */
export interface Prompt {
  system: string;
  messages: { role: string; text: string }[];
}

/** The way to the model for one play. Read its figures after `close`. */
export interface Lane {
  url?: string;
  fired: Set<string>;
  /** What this lane spent of the budget. */
  tokens: number;
  /** Why the play must not be judged. */
  failure?: string;
  overBudget: boolean;
  /** As the model got them. */
  requests: Prompt[];
  close(): Promise<void>;
}

export interface ModelProxy {
  lane(options: LaneOptions): Promise<Lane>;
}

/** Messages, Chat Completions, Responses, and Gemini's `generateContent`. */
export type Dialect = 'anthropic' | 'openai' | 'responses' | 'google';

/** What an arm asks for, with the cuts made. */
export interface ModelRequest {
  method: string;
  path: string;
  query: string;
  dialect: Dialect;
  kind: 'chat' | 'count' | 'opaque';
  /** Whether a model works on it. A look-up costs nothing, and a system may do without its answer. */
  metered: boolean;
  /** Those that go on to the upstream. None holds a key. */
  headers: Record<string, string>;
  /** The header in which the upstream is to get the key. */
  keyHeader: string;
  body: Buffer;
  /** The same for two requests that differ only in how they are written. */
  identity: string;
  chat?: { prompt: Prompt; tools: string[]; model: string; stream: boolean; streamUsage: boolean; choices: number };
}

export interface Head {
  status: number;
  headers: Record<string, string>;
}

/** Takes a reply as it comes. */
export interface Sink {
  head(head: Head): void;
  write(chunk: Buffer): void;
}

export interface Outcome {
  tokens: number;
  /** Why the reply is of no use. */
  fault?: string;
  /** The connection broke, and the arm's is to break too. */
  broken?: boolean;
}

/** What answers where the store does not. It throws a `Refusal` only before it has given a head. */
export interface Source {
  /** Keeps its replies apart from those of other sources. */
  id: string;
  costs: boolean;
  answer(request: ModelRequest, sample: number, sink: Sink, signal: AbortSignal): Promise<Outcome>;
}
