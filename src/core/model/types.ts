import type { ZodType } from 'zod';

export interface ClientOptions {
  /** The default is `$ANTHROPIC_API_KEY`, or `$ANTHROPIC_AUTH_TOKEN`. */
  apiKey?: string;
  /** The default is `$ANTHROPIC_BASE_URL`, or Anthropic's API. */
  baseUrl?: string;
  /** No request is sent that could take the tokens of all requests together past this. */
  maxTokens?: number;
  /** Send requests as message batches. */
  batch?: boolean;
  /** Replies are kept below this folder. The default is `halo` in `$XDG_CACHE_HOME` or `~/.cache`. */
  cacheDir?: string;
  /** `false` neither reads nor keeps replies. */
  cache?: boolean;
  /** The wait before the first retry, and before the first look at a batch. Later waits double. The default is 500. */
  pauseMs?: number;
  /** A request that is silent for so many seconds counts as dropped. The default is 300 at Anthropic, and else 3600. */
  maxSilence?: number;
  /** In tokens. The default is what the server says. */
  contextWindow?: number;
  onProgress?: (stage: string) => void;
}

export interface Tool<Input = unknown> {
  name: string;
  description: string;
  input: ZodType<Input>;
  /** Gives the same text for the same input, so that a conversation can be replayed from the cache. */
  run(input: Input): { text: string; isError?: boolean };
}

export interface Question<Output> {
  model: string;
  system: string;
  /** The start of the first message. Questions that share it share a prompt cache. */
  context: string;
  /** The rest of the first message. */
  ask: string;
  tools: Tool[];
  output: ZodType<Output>;
  /** Tells apart questions that are otherwise the same, so that each has a reply of its own. It is not sent. */
  sample: number;
  /** After this many rounds of tool calls the model must answer. */
  maxToolRounds: number;
  /** For one reply. */
  maxOutputTokens: number;
}

/** In tokens. `replayed` counts those of replies that came from the disk cache, which cost nothing. */
export interface Usage {
  input: number;
  output: number;
  cacheWrite: number;
  cacheRead: number;
  replayed: number;
}

/** `failure` is one sentence that names the cause and, where there is one, the fix. */
export type Answer<Output> = { usage: Usage } & ({ value: Output } | { failure: string });

/** The first request of a question, made without a key or a network. */
export interface Preview {
  request: Record<string, unknown>;
  estimatedTokens: number;
}

export interface Client {
  /** Rejects with an `InputError` for a missing or wrong key, an unknown model or a server that cannot be reached. */
  check(models: string[]): Promise<void>;
  /** Whatever the server or the model does wrong is a failure of this answer alone, and never a rejection. */
  ask<Output>(question: Question<Output>): Promise<Answer<Output>>;
  /** Holds back the next batch until the returned function is called, since more questions are coming. */
  hold(): () => void;
}
