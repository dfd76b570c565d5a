import type { Message, RawMessageStreamEvent, TextBlock } from '@anthropic-ai/sdk/resources/messages';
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
  return REPLIES[dialect](chat, said);
}

const REPLIES = { anthropic: anthropicReply, openai: openaiReply, responses: responsesReply, google: googleReply };

function namedEvents(events: { type: string }[]): string {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

/** The SDK's type asks for `citations: null`, which Vercel's client refuses. */
function textBlock(text: string): TextBlock {
  return { type: 'text', text } as TextBlock;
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
    content: [textBlock(text)],
    diagnostics: null,
    ...stop,
    usage: { ...counts, cache_creation: null, inference_geo: null, service_tier: null, speed: null },
  };
  if (!stream) return JSON.stringify(message);
  const usage = { ...message.usage, output_tokens: 0 };
  const events: RawMessageStreamEvent[] = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null, usage } },
    { type: 'content_block_start', index: 0, content_block: textBlock('') },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: stop, usage: counts },
    { type: 'message_stop' },
  ];
  return namedEvents(events);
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

function responsesReply({ model, stream }: Chat, { id, text, input, output }: Said): string {
  const part = { type: 'output_text', text, annotations: [], logprobs: [] };
  const item = { id: `msg_${id}`, type: 'message', role: 'assistant', status: 'completed', content: [part] };
  const usage = {
    input_tokens: input,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens: output,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: input + output,
  };
  const head = { id: `resp_${id}`, object: 'response', created_at: 0, model };
  const response = { ...head, status: 'completed', output: [item], usage };
  if (!stream) return JSON.stringify(response);
  const place = { item_id: item.id, output_index: 0, content_index: 0 };
  const events = [
    { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
    { type: 'response.output_item.added', output_index: 0, item: { ...item, status: 'in_progress', content: [] } },
    { type: 'response.content_part.added', ...place, part: { ...part, text: '' } },
    { type: 'response.output_text.delta', ...place, delta: text, logprobs: [] },
    { type: 'response.output_text.done', ...place, text, logprobs: [] },
    { type: 'response.content_part.done', ...place, part },
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response },
  ];
  return namedEvents(events.map((event, sequence_number) => ({ ...event, sequence_number })));
}

function googleReply({ stream }: Chat, { id, text, input, output }: Said): string {
  const reply = JSON.stringify({
    responseId: id,
    candidates: [{ index: 0, content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }],
    usageMetadata: { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output },
  });
  return stream ? `data: ${reply}\n\n` : reply;
}
