import type Anthropic from '@anthropic-ai/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Removal } from '../../../src/run/types.ts';
import { messagesApi } from '../../support/messages-api.ts';
import { asking, completion, json, proxied, upstream } from './support.ts';

const MEMORY = { from: '<m>', to: '</m>' };
const named = (removals: Removal[]) => removals.map((removal, at) => ({ name: `cut${at}`, removal }));
const text = (words: string) => ({ type: 'text' as const, text: words });
const user = <Content>(content: Content) => ({ role: 'user' as const, content });
const assistant = <Content>(content: Content) => ({ role: 'assistant' as const, content });
const use = (id: string) => assistant([{ type: 'tool_use' as const, id, name: 'recall', input: {} }]);
const result = <Content>(id: string, content: Content) =>
  user([{ type: 'tool_result' as const, tool_use_id: id, content, is_error: true }]);

/** The mock turns down what the Messages API would. */
async function toClaude(request: Partial<Anthropic.MessageCreateParamsNonStreaming>, ...removals: Removal[]) {
  const api = await messagesApi({ reply: () => ({ text: 'Fine.' }) });
  const { claude, lane } = await (await proxied({ upstream: api.url, key: api.key })).play({ cuts: named(removals) });
  await claude.messages.create({ ...asking('Hi'), ...request });
  const { system, messages } = api.messages[0] ?? {};
  return { system, messages, fired: [...lane.fired].sort(), seen: lane.requests };
}

async function toChat(...removals: Removal[]) {
  const api = await upstream((response) => json(response, completion('Fine.')));
  const { post, lane } = await (await proxied({ upstream: api.url })).play({ cuts: named(removals) });
  const send = async (body: string, path = '/v1/chat/completions'): Promise<string | undefined> => {
    const response = await post(path, body);
    await response.text();
    return response.ok ? api.heard.at(-1)?.body : undefined;
  };
  const messages = async (...list: object[]): Promise<unknown> =>
    JSON.parse((await send(JSON.stringify({ messages: list }))) ?? '').messages;
  return { send, messages, lane };
}

test('removes each marked part from the system prompt, blocks and tool results', async () => {
  const messages = [user([text('a<m>1'), text('2'), text('3</m>b')]), use('x'), result('x', [text('c<m>4</m>')])];
  const got = await toClaude({ system: 'Be <m>5</m>kind<m>6</m>. <m>open', messages }, MEMORY);
  expect(got.system).toBe('Be kind. <m>open');
  expect(got.messages).toEqual([user([text('a'), text('b')]), use('x'), result('x', [text('c')])]);
  const seen = [
    { role: 'user', text: 'a\nb' },
    { role: 'tool', text: 'c' },
  ];
  expect(got).toMatchObject({ fired: ['cut0'], seen: [{ system: 'Be kind. <m>open', messages: seen }] });
});

test('a cut does not fire without its end, or in another role', async () => {
  const got = await toClaude({ system: '</m> <m>tea', messages: [user('Notes: tea')] }, MEMORY, {
    from: 'Notes:',
    role: 'system',
  });
  expect(got).toMatchObject({ system: '</m> <m>tea', messages: [user('Notes: tea')], fired: [] });
});

test('leaves nothing empty', async () => {
  const all = ' <m>tea</m>\n';
  const messages = [user(all), user('Hi'), assistant([text(all), text(all)]), user(all), use('x'), result('x', all)];
  const got = await toClaude({ system: [text(all)], messages }, MEMORY);
  expect(got.system).toBeUndefined();
  expect(got.messages).toEqual([user('Hi'), assistant([text('.')]), user('.'), use('x'), result('x', '.')]);

  const calls = { tool_calls: [{ id: 'x' }] };
  const chat = await toChat(MEMORY);
  expect(
    await chat.messages(
      { role: 'system', content: all },
      { ...assistant(all), ...calls },
      { role: 'tool', content: all },
    ),
  ).toEqual([
    { ...assistant(null), ...calls },
    { role: 'tool', content: '.' },
  ]);
});

test('history keeps the last turn with its tool calls, and hides no other cut', async () => {
  const last = [user('Now?'), use('y'), result('y', 'new')];
  const messages = [user('<m>tea</m>'), use('x'), result('x', 'old'), assistant('Noted.'), ...last];
  const got = await toClaude({ system: 'Be kind.', messages }, { history: true }, MEMORY);
  expect(got).toMatchObject({ system: 'Be kind.', messages: last, fired: ['cut0', 'cut1'] });

  const chat = await toChat({ history: true });
  const system = { role: 'system', content: 'Be kind.' };
  expect(await chat.messages(system, user('Hi'))).toEqual([system, user('Hi')]);
  expect(chat.lane.fired.size).toBe(0);
  const old = [user('Hi'), { ...assistant(null), tool_calls: [{ id: 'x' }] }, { role: 'tool', content: 'old' }];
  expect(await chat.messages(system, ...old, user('Now?'))).toEqual([system, user('Now?')]);
});

test('overlapping cuts remove their union, and one with no end runs to the end of the message', async () => {
  const chat = await toChat({ from: 'b', to: 'd' }, { from: 'c', to: 'e' }, { from: 'g', role: 'user' });
  const image = { type: 'image_url', image_url: { url: 'data:,bcd' } };
  expect(await chat.messages(user([text('abcdefgh'), image, text('i')]), assistant('g'))).toEqual([
    user([text('af'), image]),
    assistant('g'),
  ]);
});

test('leaves every other byte as it was', async () => {
  const { send } = await toChat(MEMORY);
  const pieces = fc.constantFrom('a', 'é', '😀', '\\u00E9', '\\ud83d\\ude00', '\\n', '\\"', '\\\\', '\\/', ' ', ',]}');
  const raw = fc.array(pieces, { maxLength: 8 }).map((list) => list.join(''));
  const space = fc.constantFrom('', ' ', '\r\n\t');
  let n = 0;
  const property = fc.asyncProperty(raw, raw, raw, space, fc.boolean(), async (before, inner, after, gap, escaped) => {
    const part = `${escaped ? '\\u003cm\\u003e' : '<m>'}${inner}</m>`;
    const around = (middle: string): string =>
      `{"n":${n},${gap}"seed":12345678901234567890,"top_p":1.0,"logit_bias":{"9":1,"2":1},"stop":"${part}",` +
      `"messages"${gap}:${gap}[{"content":${gap}"x${before}${middle}${after}","role":"user"}${gap}]}${gap}`;
    n++;
    expect(await send(around(part))).toBe(around(''));
  });
  await fc.assert(property, { seed: 9, numRuns: 60 });
});

test('a cut that cannot be applied fails the lane, and nothing is sent', async () => {
  const chat = await toChat(MEMORY);
  expect(await chat.send('{"input":"<m>tea</m>"}', '/v1/embeddings')).toMatch('tea');
  expect(await chat.send('{"prompt":"Hi"}', '/v1/completions')).toMatch('Hi');
  expect(chat.lane.failure).toBeUndefined();
  expect(await chat.send('{"prompt":"\\u003cm>tea</m>"}', '/v1/completions')).toBeUndefined();
  expect(chat.lane.failure).toMatch('The cut "cut0" cannot be applied to /v1/completions');
  expect(await (await toChat({ history: true })).send('{"prompt":"Hi"}', '/v1/completions')).toBeUndefined();
});

const GEMINI = '/v1beta/models/flash:generateContent';

async function sent(path: string, request: object, removal: Removal): Promise<unknown> {
  const body = await (await toChat(removal)).send(JSON.stringify(request), path);
  return body && JSON.parse(body);
}

test('cuts the instructions, the input and the tool output of Responses', async () => {
  const request = (part: string) => ({
    instructions: `a${part}`,
    input: [user([{ type: 'input_text', text: `b${part}` }]), { type: 'function_call_output', output: `c${part}` }],
  });
  expect(await sent('/v1/responses', request('<m>1</m>'), MEMORY)).toEqual(request(''));
  expect(await sent('/v1/responses', { input: 'a<m>1</m>' }, MEMORY)).toEqual({ input: 'a' });
});

test("cuts Gemini's system instruction, parts and function responses, and leaves its thoughts", async () => {
  const request = (part: string) => ({
    systemInstruction: { parts: [{ text: `a${part}` }] },
    contents: [
      { parts: [{ text: `b${part}` }] },
      { role: 'model', parts: [{ text: '<m>1</m>', thought: true }, { text: `c${part}` }] },
      { role: 'user', parts: [{ functionResponse: { name: 'recall', response: { notes: [`d${part}`] } } }] },
    ],
  });
  expect(await sent(GEMINI, request('<m>1</m>'), MEMORY)).toEqual(request(''));
});

test('the history of Responses and Gemini goes, and a call stays with its result', async () => {
  const input = [user('Now'), { type: 'function_call' }, { type: 'function_call_output', output: 'a' }];
  const earlier = [user('Then'), assistant('Yes')];
  expect(await sent('/v1/responses', { input: [...earlier, ...input] }, { history: true })).toEqual({ input });
  const contents = [{ text: 'Now' }, { functionCall: {} }, { functionResponse: { response: {} } }].map((part, at) => ({
    role: at === 1 ? 'model' : 'user',
    parts: [part],
  }));
  expect(await sent(GEMINI, { contents: [...contents, ...contents] }, { history: true })).toEqual({ contents });
});

test.each([
  ['/v1/responses', { input: 'Hi', previous_response_id: 'resp_1' }, { history: true }],
  ['/v1/responses', { input: 'Hi', prompt: { id: 'p', variables: { notes: '<m>1</m>' } } }, MEMORY],
  [GEMINI, { contents: [], cachedContent: 'cachedContents/1' }, { history: true }],
] as const)('a cut cannot reach what the provider keeps: %s %j', async (path, request, removal) => {
  expect(await sent(path, request, removal)).toBeUndefined();
});
