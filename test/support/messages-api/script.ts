import type { ContentBlock, Message, StopReason } from '@anthropic-ai/sdk/resources/messages';
import { type ApiError, type Extras, PlayedError } from './errors.ts';
import type { Create } from './shapes.ts';
import { CHARS_PER_TOKEN, type cacheUse, digest, signature, tokensOf } from './tokens.ts';

type Fault = 'rate-limit' | 'overloaded' | 'overloaded-mid-stream' | 'dropped' | 'stalled' | 'server-error' | 'expired';

/** What the model does. A fault that breaks a stream sends the first part of the content, if any is given. */
export interface Script {
  json?: unknown;
  text?: string;
  tools?: { name: string; input: unknown }[];
  thinking?: string;
  stop?: StopReason;
  fault?: Fault;
  /** Any other error that the server answers with. */
  error?: { status: ApiError['status']; message: string } & Extras;
}

export function faultError(fault: Fault): PlayedError {
  if (fault === 'rate-limit') return new PlayedError(429, 'This request would exceed your rate limit.');
  if (fault === 'overloaded' || fault === 'overloaded-mid-stream') return new PlayedError(529, 'Overloaded');
  return new PlayedError(500, 'Internal server error');
}

export function compose(script: Script, request: Create, input: ReturnType<typeof cacheUse>['usage']): Message {
  // Ids follow from the conversation alone, so that the order in which parallel requests arrive changes nothing.
  const id = Buffer.from(digest(JSON.stringify([request.messages, script])))
    .toString('hex')
    .slice(0, 24);
  const content: ContentBlock[] = [];
  let left = request.max_tokens;
  let cut = false;
  const spend = (text: string): string => {
    const kept = text.slice(0, left * CHARS_PER_TOKEN).replace(/\p{Surrogate}$/u, '');
    cut ||= tokensOf(text) > left;
    left -= Math.min(left, tokensOf(text));
    return kept;
  };
  if (script.thinking !== undefined) {
    const thinking = spend(script.thinking);
    const turn = request.messages.findLastIndex(({ role }) => role !== 'assistant') + 1;
    content.push({ type: 'thinking', thinking, signature: signature(thinking, request, turn) });
  }
  const filler = script.fault ? 'The reply breaks off in the middle of this sentence.' : '';
  const text = spend(script.json === undefined ? (script.text ?? filler) : JSON.stringify(script.json));
  if (text) content.push({ type: 'text', text, citations: null });
  for (const [index, { name, input }] of (script.tools ?? []).entries()) {
    if (!spend(JSON.stringify(input))) break;
    content.push({
      type: 'tool_use',
      id: `toolu_${id}${index}`,
      name,
      input: cut ? {} : input,
      caller: { type: 'direct' },
    });
  }
  const stop = cut ? 'max_tokens' : (script.stop ?? (script.tools?.length ? 'tool_use' : 'end_turn'));
  return {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model: request.model,
    content,
    container: null,
    diagnostics: null,
    stop_reason: stop,
    stop_sequence: stop === 'stop_sequence' ? (request.stop_sequences?.[0] ?? null) : null,
    stop_details: stop === 'refusal' ? { type: 'refusal', category: null, explanation: null } : null,
    usage: {
      ...input,
      output_tokens: Math.min(request.max_tokens, Math.max(1, request.max_tokens - left)),
      cache_creation: { ephemeral_5m_input_tokens: input.cache_creation_input_tokens, ephemeral_1h_input_tokens: 0 },
      inference_geo: null,
      output_tokens_details: null,
      server_tool_use: null,
      service_tier: 'standard',
      speed: null,
    },
  };
}
