import type { Message, RawMessageStreamEvent } from '@anthropic-ai/sdk/resources/messages';
import type { ModelRequest } from './types.ts';
import { estimate } from './usage.ts';

type Chat = NonNullable<ModelRequest['chat']>;

interface Said {
  id: string;
  text: string;
  input: number;
  output: number;
}

/** The text of a script as the body that the request's protocol expects. It holds no time and nothing random. */
export function scriptedReply({ identity, dialect, body }: ModelRequest, chat: Chat, text: string): string {
  const said = { id: identity.slice(0, 24), text, input: estimate(body), output: estimate(text) };
  return dialect === 'anthropic' ? anthropicReply(chat, said) : openaiReply(chat, said);
}

function anthropicReply({ model, stream }: Chat, { id, text, input, output }: Said): string {
  const counts = {
    input_tokens: input,
    output_tokens: output,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
    output_tokens_details: null,
    server_tool_use: null,
  };
  const stop = { stop_reason: 'end_turn', stop_sequence: null, stop_details: null, container: null } as const;
  const message: Message = {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [{ type: 'text', text, citations: null }],
    diagnostics: null,
    ...stop,
    usage: { ...counts, cache_creation: null, inference_geo: null, service_tier: null, speed: null },
  };
  if (!stream) return JSON.stringify(message);
  const usage = { ...message.usage, output_tokens: 0 };
  const events: RawMessageStreamEvent[] = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null, usage } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '', citations: null } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: stop, usage: counts },
    { type: 'message_stop' },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

function openaiReply({ model, stream, streamUsage, choices }: Chat, { id, text, input, output }: Said): string {
  const head = { id: `chatcmpl-${id}`, object: `chat.completion${stream ? '.chunk' : ''}`, created: 0, model };
  const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
  const each = (choice: object): object[] =>
    Array.from({ length: choices }, (_, index) => ({ index, logprobs: null, ...choice }));
  const message = { role: 'assistant', content: text, refusal: null };
  if (!stream) return JSON.stringify({ ...head, choices: each({ message, finish_reason: 'stop' }), usage });
  const steps = [...each({ delta: message, finish_reason: null }), ...each({ delta: {}, finish_reason: 'stop' })].map(
    (choice) => ({ ...head, choices: [choice] }),
  );
  const chunks = streamUsage ? [...steps, { ...head, choices: [], usage }] : steps;
  return [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
}
