import { createHash } from 'node:crypto';
import type { Prompt } from './shapes.ts';

export const CHARS_PER_TOKEN = 4;
const SHORTEST_CACHED_PREFIX = 1024;
const LOOKBACK_BLOCKS = 20;

export const tokensOf = (text: string): number => Math.ceil(text.length / CHARS_PER_TOKEN);
export const digest = (text: string): string => createHash('sha256').update(text).digest('base64');

/** The prompt up to the end of each block, in the order of the cache: tools, system, messages. */
export function prefixes(prompt: Prompt) {
  const { tools = [], system = [], messages, tool_choice, thinking, output_config } = prompt;
  const format = output_config?.format;
  const parts: { block: object; setting?: unknown }[] = [
    ...tools.map((block) => ({ block })),
    ...(format ? [{ block: format }] : []),
    ...system.map((block) => ({ block })),
    // A change of tool choice or thinking loses the cached messages but keeps the tools and the system prompt.
    ...messages.flatMap(({ role, content }) =>
      content.map((block) => ({ block, setting: [role, tool_choice, thinking] })),
    ),
  ];
  let key = prompt.model;
  let tokens = 0;
  return parts.map(({ block, setting }, index) => {
    const { cache_control, ...rest } = block as { cache_control?: unknown };
    const text = JSON.stringify(rest);
    key = digest(JSON.stringify([key, text, setting]));
    tokens += tokensOf(text);
    return { key, tokens, marked: Boolean(cache_control || (prompt.cache_control && index === parts.length - 1)) };
  });
}

/** Binds a thinking block to the conversation before its turn. Cache marks are no part of that. */
export function signature(thinking: string, { tools, system, messages }: Prompt, turn: number): string {
  const unmarked = (key: string, value: unknown): unknown => (key === 'cache_control' ? undefined : value);
  return `${digest(thinking)}.${digest(JSON.stringify([tools, system, messages.slice(0, turn)], unmarked))}`;
}

export const inputTokens = (prompt: Prompt): number => prefixes(prompt).at(-1)?.tokens ?? 0;

/** Splits the input into read, written and uncached tokens. `keys` enter the cache once the reply begins. */
export function cacheUse(prompt: Prompt, cache: Set<string>) {
  const all = prefixes(prompt);
  const marks = all.filter(({ marked, tokens }) => marked && tokens >= SHORTEST_CACHED_PREFIX);
  const reachable = marks.flatMap((mark) => all.slice(0, all.indexOf(mark) + 1).slice(-LOOKBACK_BLOCKS));
  const read = Math.max(0, ...reachable.filter(({ key }) => cache.has(key)).map(({ tokens }) => tokens));
  const cached = marks.at(-1)?.tokens ?? 0;
  return {
    keys: marks.map(({ key }) => key),
    usage: {
      input_tokens: (all.at(-1)?.tokens ?? 0) - cached,
      cache_creation_input_tokens: cached - read,
      cache_read_input_tokens: read,
    },
  };
}
