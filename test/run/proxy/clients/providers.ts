import type { ServerResponse } from 'node:http';
import { chunk, completion, events, json, USAGE, upstream } from '../support.ts';

/** What every reply reports. */
export const TOKENS = USAGE.total_tokens;
const usage = { input_tokens: USAGE.prompt_tokens, output_tokens: USAGE.completion_tokens };
const name = 'recall';
const input = { topic: 'lunch' };
const args = JSON.stringify(input);

/** A reply, whole and as events. With no text, it is a call of the tool. */
type Provider = (text: string | undefined) => { whole: object; pieces: (object | string)[] };

const chat: Provider = (text) => {
  const call = { index: 0, id: 'call_1', type: 'function' as const, function: { name, arguments: args } };
  const said = text ? { content: text } : { tool_calls: [call] };
  const finish_reason = text ? 'stop' : 'tool_calls';
  return {
    whole: { ...completion(''), choices: [{ index: 0, message: { role: 'assistant', ...said }, finish_reason }] },
    pieces: [chunk(said), { ...chunk({}, finish_reason), usage: USAGE }, '[DONE]'],
  };
};

const responses: Provider = (text) => {
  const part = { type: 'output_text', text, annotations: [] };
  const item = text
    ? { type: 'message', id: 'msg_1', role: 'assistant', status: 'completed', content: [part] }
    : { type: 'function_call', id: 'fc_1', call_id: 'call_1', status: 'completed', name, arguments: args };
  const whole = { id: 'resp_1', object: 'response', created_at: 1, model: 'small', output: [item], usage };
  const place = { item_id: item.id, output_index: 0, content_index: 0 };
  const deltas = text
    ? [
        { type: 'response.content_part.added', ...place, part: { ...part, text: '' } },
        { type: 'response.output_text.delta', ...place, delta: text },
      ]
    : [{ type: 'response.function_call_arguments.delta', ...place, delta: args }];
  const pieces = [
    { type: 'response.created', response: { ...whole, output: [], usage: null } },
    {
      type: 'response.output_item.added',
      ...place,
      item: { ...item, ...(text ? { content: [] } : { arguments: '' }) },
    },
    ...deltas,
    { type: 'response.output_item.done', ...place, item },
    { type: 'response.completed', response: whole },
  ];
  return { whole, pieces };
};

const claude: Provider = (text) => {
  const block = text ? { type: 'text', text } : { type: 'tool_use', id: 'toolu_1', name, input };
  const stop_reason = text ? 'end_turn' : 'tool_use';
  const whole = {
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model: 'small',
    content: [block],
    stop_reason,
    usage,
  };
  const delta = text ? { type: 'text_delta', text } : { type: 'input_json_delta', partial_json: args };
  const pieces = [
    { type: 'message_start', message: { ...whole, content: [], stop_reason: null } },
    { type: 'content_block_start', index: 0, content_block: { ...block, ...(text ? { text: '' } : { input: {} }) } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ];
  return { whole, pieces };
};

const gemini: Provider = (text) => {
  const parts = [text ? { text } : { functionCall: { name, args: input } }];
  const whole = {
    candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
    usageMetadata: {
      promptTokenCount: usage.input_tokens,
      candidatesTokenCount: usage.output_tokens,
      totalTokenCount: TOKENS,
    },
  };
  return { whole, pieces: [whole] };
};

/** Each path, with the header in which its provider wants the key. */
const ROUTES: Record<string, [Provider, string]> = {
  '/v1/chat/completions': [chat, 'authorization'],
  '/v1/responses': [responses, 'authorization'],
  '/v1/messages': [claude, 'x-api-key'],
  '/v1/models/small:generateContent': [gemini, 'x-goog-api-key'],
  '/v1/models/small:streamGenerateContent?alt=sse': [gemini, 'x-goog-api-key'],
};

function stream(response: ServerResponse, pieces: (object | string)[]): void {
  events(response);
  for (const piece of pieces) {
    if (typeof piece === 'object' && 'type' in piece) response.write(`event: ${piece.type}\n`);
    events(response, piece);
  }
  response.end();
}

/** The four hosted APIs. Their model calls the tool, and then says what it was told. */
export function providers(key: string) {
  return upstream((response, { path, headers, body }) => {
    // Google serves two versions, and its clients differ in which they take.
    const [provider, header = ''] = ROUTES[path.replace('/v1beta/models/', '/v1/models/')] ?? [];
    if (!provider) return json(response, { error: { message: 'No such path' } }, 404);
    const given = [headers[header], headers.authorization?.replace('Bearer ', '')];
    if (!given.includes(key)) return json(response, { error: { message: 'Wrong key' } }, 401);
    const told = ['Notes on lunch', 'vegan', 'nuts'].filter((words) => body.includes(words));
    const { whole, pieces } = provider(body.includes('Notes on') ? told.join(', ') : undefined);
    return JSON.parse(body).stream || path.endsWith('sse') ? stream(response, pieces) : json(response, whole);
  });
}
