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
