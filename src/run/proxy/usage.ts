import { dig, writtenIn } from './events.ts';
import type { ModelRequest } from './types.ts';

const BYTES_A_TOKEN = 3;
/** OpenAI counts cached tokens within its input, under other names than these, so none is added twice. */
const INPUT = [
  'input_tokens',
  'cache_creation_input_tokens',
  'cache_read_input_tokens',
  'prompt_tokens',
  'promptTokenCount',
];
const OUTPUT = ['output_tokens', 'completion_tokens', 'candidatesTokenCount', 'thoughtsTokenCount'];
const TOTAL = ['total_tokens', 'totalTokenCount'];
/** Where a reply has what the model said. */
const SAID = { anthropic: 'content', openai: 'choices', responses: 'output', google: 'candidates' };

export function estimate(text: string | Buffer): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_A_TOKEN);
}

/** `parts` is the one body of a plain reply, or the data of each event. */
export function tokensOf(request: ModelRequest, parts: unknown[], isWhole: boolean): number {
  if (!request.metered) return 0;
  const counts = new Map<string, number>();
  for (const part of parts) {
    const usage =
      dig(part, 'usage') ??
      dig(part, 'message', 'usage') ??
      dig(part, 'response', 'usage') ??
      dig(part, 'usageMetadata');
    for (const name of [...INPUT, ...OUTPUT, ...TOTAL]) {
      const count = dig(usage, name);
      // A stream reports running totals.
      if (typeof count === 'number' && count > (counts.get(name) ?? 0)) counts.set(name, Math.ceil(count));
    }
  }
  const sum = (names: string[]): number => names.reduce((total, name) => total + (counts.get(name) ?? 0), 0);
  const written = estimate(parts.map((part) => writtenIn(part)).join(''));
  const output = isWhole ? sum(OUTPUT) || written : Math.max(sum(OUTPUT), written);
  const total = isWhole ? sum(TOTAL) : 0;
  return total || (sum(INPUT) || estimate(request.body)) + output;
}

export function errorIn(part: unknown): string | undefined {
  const error = dig(part, 'error') || dig(part, 'response', 'error') || (dig(part, 'type') === 'error' && part);
  if (!error) return undefined;
  const message = dig(error, 'message') ?? error;
  return typeof message === 'string' ? message : JSON.stringify(message);
}

/** Why a reply with a status of success is of no use all the same. */
export function faultIn(request: ModelRequest, parts: unknown[], isStream: boolean): string | undefined {
  const error = parts.map(errorIn).find(Boolean);
  if (error) return `The model gave an error: ${error}`;
  if (isStream) return isFinished(request, parts) ? undefined : "The model's stream stopped before its last event.";
  const list = dig(parts[0], SAID[request.dialect]);
  if (request.kind !== 'chat' || Array.isArray(list) || isBlocked(parts[0])) return undefined;
  return `The answer to ${request.path} is not a reply of a model. Check model.upstream.`;
}

/** Gemini's refusal of a prompt is an answer with no candidate. */
function isBlocked(part: unknown): boolean {
  return Boolean(dig(part, 'promptFeedback', 'blockReason'));
}

function isFinished({ kind, dialect }: ModelRequest, parts: unknown[]): boolean {
  const types = new Set(parts.map((part) => dig(part, 'type')));
  const hasResponded = types.has('response.completed') || types.has('response.incomplete');
  if (kind === 'opaque') return hasResponded || !types.has('response.created');
  if (dialect === 'responses') return hasResponded;
  if (dialect === 'anthropic') return types.has('message_stop');
  if (dialect === 'google')
    return parts.some((part) => isBlocked(part) || dig(part, 'candidates', '0', 'finishReason'));
  // Some servers of this protocol leave out the closing line.
  return parts.some((part) => part === '[DONE]' || dig(part, 'choices', '0', 'finish_reason'));
}
