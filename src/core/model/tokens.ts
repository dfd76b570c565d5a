import type Anthropic from '@anthropic-ai/sdk';
import type { Request } from './request.ts';
import type { Usage } from './types.ts';

/** Allows for the text that a server adds: its chat template, and its words on tools and on the output format. */
const HIDDEN_TOKENS = 1000;
const BYTES_A_TOKEN = 3;

export interface Size {
  likely: number;
  most: number;
}

/** `likely` is a rule of thumb, not a tokenizer. `most` holds because no token is shorter than a byte. */
export function sizeByBytes(request: Request): Size {
  const bytes = Buffer.byteLength(JSON.stringify(request));
  return { likely: Math.ceil(bytes / BYTES_A_TOKEN), most: bytes + HIDDEN_TOKENS };
}

/** The API calls its count an estimate, hence the margin. */
export function sizeByCount(count: number): Size {
  return { likely: count, most: Math.ceil(count * 1.05) + 100 };
}

export function noUsage(): Usage {
  return { input: 0, output: 0, cacheWrite: 0, cacheRead: 0, replayed: 0 };
}

/** Adds what a server reported, and returns its sum. A local server may leave any field out. */
export function addUsage(usage: Usage, reported: Partial<Anthropic.Usage> | undefined): number {
  const count = (tokens: unknown): number => (typeof tokens === 'number' && tokens > 0 ? tokens : 0);
  const before = total(usage);
  usage.input += count(reported?.input_tokens);
  usage.output += count(reported?.output_tokens);
  usage.cacheWrite += count(reported?.cache_creation_input_tokens);
  usage.cacheRead += count(reported?.cache_read_input_tokens);
  return total(usage) - before;
}

function total({ input, output, cacheWrite, cacheRead }: Usage): number {
  return input + output + cacheWrite + cacheRead;
}
