import type { ServerResponse } from 'node:http';
import type {
  ContentBlock,
  Message,
  RawContentBlockDelta,
  RawMessageStreamEvent,
} from '@anthropic-ai/sdk/resources/messages';
import { faultError, type Script } from './script.ts';

export function sendJson(response: ServerResponse, body: unknown, status = 200, headers: object = {}): void {
  const retry = status >= 429 ? { 'retry-after-ms': '1', 'retry-after': '1' } : {};
  response.writeHead(status, { 'content-type': 'application/json', 'request-id': 'req_mock', ...retry, ...headers });
  response.end(JSON.stringify(body));
}

export function sendMessage(response: ServerResponse, message: Message, stream: boolean, fault: Script['fault']): void {
  if (!stream) {
    if (fault === 'dropped') response.destroy();
    else if (!fault) sendJson(response, message);
    return;
  }
  const all = events(message);
  const sent: { type: string }[] = fault ? all.slice(0, Math.max(2, Math.floor(all.length / 2))) : all;
  if (fault === 'overloaded-mid-stream') sent.push(faultError(fault).body);
  const text = sent.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8', 'request-id': 'req_mock' });
  if (fault === 'dropped') response.write(text, () => response.destroy());
  else if (fault === 'stalled') response.write(text);
  else response.end(text);
}

function events(message: Message): (RawMessageStreamEvent | { type: 'ping' })[] {
  const { stop_reason, stop_sequence, stop_details, container, usage } = message;
  const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens } = usage;
  const unfinished = { content: [], stop_reason: null, stop_sequence: null, stop_details: null };
  return [
    { type: 'message_start', message: { ...message, ...unfinished, usage: { ...usage, output_tokens: 1 } } },
    { type: 'ping' },
    ...message.content.flatMap((block, index): RawMessageStreamEvent[] => {
      const [content_block, deltas] = split(block);
      return [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta' as const, index, delta })),
        { type: 'content_block_stop', index },
      ];
    }),
    {
      type: 'message_delta',
      delta: { stop_reason, stop_sequence, stop_details, container },
      usage: {
        input_tokens,
        cache_creation_input_tokens,
        cache_read_input_tokens,
        output_tokens,
        output_tokens_details: null,
        server_tool_use: null,
      },
    },
    { type: 'message_stop' },
  ];
}

function split(block: ContentBlock): [ContentBlock, RawContentBlockDelta[]] {
  const chunks = (text: string): string[] => text.match(/.{1,48}/gsu) ?? [];
  switch (block.type) {
    case 'text':
      return [{ ...block, text: '' }, chunks(block.text).map((text) => ({ type: 'text_delta', text }))];
    case 'tool_use': {
      const parts = ['', ...chunks(JSON.stringify(block.input))];
      return [{ ...block, input: {} }, parts.map((partial_json) => ({ type: 'input_json_delta', partial_json }))];
    }
    case 'thinking': {
      const deltas = chunks(block.thinking).map((thinking) => ({ type: 'thinking_delta' as const, thinking }));
      return [
        { ...block, thinking: '', signature: '' },
        [...deltas, { type: 'signature_delta', signature: block.signature }],
      ];
    }
    default:
      return [block, []];
  }
}
