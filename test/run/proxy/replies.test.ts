import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { messagesApi } from '../../support/messages-api.ts';
import { asking, budgetOf, chunk, completion, events, gate, json, proxied, USAGE, upstream } from './support.ts';

const CHAT = '/v1/chat/completions';

test('records Messages, plain and streamed, with tool calls whole, and replays them with no model', async () => {
  const input = { city: 'Zürich', note: 'a long argument '.repeat(9) };
  const api = await messagesApi({ reply: () => ({ text: 'Looking.', tools: [{ name: 'weather', input }] }) });
  const budget = budgetOf(10_000);
  const request = { ...asking('Rain?'), tools: [{ name: 'weather', input_schema: { type: 'object' as const } }] };
  const run = async ({ play }: Awaited<ReturnType<typeof proxied>>) => {
    const { claude, lane } = await play();
    const plain = await claude.messages.create(request);
    const streamed = await claude.messages.stream(request).finalMessage();
    const count = await claude.messages.countTokens({ model: request.model, messages: request.messages });
    const models = (await claude.models.list()).data;
    await lane.close();
    return { lane, got: { plain: plain.content, streamed: streamed.content, count, models } };
  };
  const live = await proxied({ upstream: api.url, key: api.key }, { budget });
  const first = await run(live);
  expect(first.got.plain).toMatchObject([{ text: 'Looking.' }, { name: 'weather', input }]);
  expect(first.got.streamed).toMatchObject(first.got.plain);
  expect(first.lane).toMatchObject({ tokens: api.billed().total, failure: undefined });
  expect(first.lane.requests).toEqual(Array(2).fill({ system: '', messages: [{ role: 'user', text: 'Rain?' }] }));

  await api.close();
  const again = await run(await proxied({ upstream: api.url }, { store: live.store, replayOnly: true, budget }));
  expect(again.got).toEqual(first.got);
  expect([again.lane.tokens, budget.left()]).toEqual([0, 10_000 - api.billed().total]);
});

test('passes a Chat Completions stream on as it comes, to a late lane too, with one call', async () => {
  const rest = gate();
  const api = await upstream(async (response) => {
    const call = { index: 0, id: 't', type: 'function' as const, function: { name: 'weather', arguments: '{"ci' } };
    events(response, chunk({ content: 'Looking.' }), chunk({ tool_calls: [call] }));
    await rest.opened;
    const end = chunk({ tool_calls: [{ index: 0, function: { arguments: 'ty":"Zürich"}' } }] }, 'tool_calls');
    events(response, end, { ...end, choices: [], usage: USAGE }, '[DONE]').end();
  });
  const { play } = await proxied({ upstream: `${api.url}/beta/openai/` });
  const [one, two] = [await play(), await play()];
  const early = one.openai.chat.completions.stream(asking('Rain?'));
  await early.emitted('content');
  const late = two.openai.chat.completions.stream(asking('Rain?'));
  await late.emitted('content');
  rest.open();
  for (const message of await Promise.all([early.finalMessage(), late.finalMessage()])) {
    expect(message).toMatchObject({
      content: 'Looking.',
      tool_calls: [{ function: { arguments: '{"city":"Zürich"}' } }],
    });
  }
  expect(api.heard.map(({ path }) => path)).toEqual(['/beta/openai/chat/completions']);
  expect([one.lane.tokens, two.lane.tokens]).toEqual([40, 0]);
});

test('keeps samples and repeats apart, but not two spellings of one request', async () => {
  const api = await upstream((response, _, n) => json(response, completion(`reply ${n}`)));
  const { play } = await proxied({ upstream: api.url });
  const replies = async (sample: number, ...bodies: string[]) => {
    const { post } = await play({ sample });
    const texts: unknown[] = [];
    for (const body of bodies) texts.push(/reply \d/.exec(await (await post(CHAT, body)).text())?.[0]);
    return texts;
  };
  const body = '{"seed":9007199254740993,"messages":[{"role":"user","content":"é"}]}';
  const respelled = '{ "messages": [{"content": "\\u00e9", "role": "user"}], "seed": 9007199254740993 }';
  expect(await replies(0, body, body)).toEqual(['reply 0', 'reply 1']);
  expect(await replies(0, respelled, body, body)).toEqual(['reply 0', 'reply 1', 'reply 2']);
  expect(await replies(1, body)).toEqual(['reply 3']);
  expect(await replies(0, body.replace('993', '992'))).toEqual(['reply 4']);
});

test('a retry after an error clears the fault, and replays as the first try', async () => {
  const api = await messagesApi({ reply: (_, n) => (n ? { text: 'Fine.' } : { fault: 'overloaded' }) });
  const { play, stored } = await proxied({ upstream: api.url, key: api.key });
  for (const { claude, lane } of [await play({}, 1), await play()]) {
    expect((await claude.messages.create(asking('Hi'))).content).toMatchObject([{ text: 'Fine.' }]);
    expect([lane.failure, lane.requests.length]).toEqual([undefined, 1]);
  }
  expect([api.messages.length, stored().length]).toEqual([2, 1]);
});

test('a retry after the client gave up gets the reply of the first call', async () => {
  const slow = gate();
  const api = await upstream((response) => slow.opened.then(() => json(response, completion('Late.'))));
  const { openai, lane } = await (await proxied({ upstream: api.url })).play();
  const impatient = new AbortController();
  const first = openai.chat.completions.create(asking('Hi'), { signal: impatient.signal }).catch(() => {});
  await vi.waitUntil(() => api.heard.length, 60_000);
  impatient.abort();
  await Promise.all([first, vi.waitUntil(() => lane.failure, 60_000)]);
  const second = openai.chat.completions.create(asking('Hi'));
  slow.open();
  expect(await second).toEqual(completion('Late.'));
  expect([api.heard.length, lane.failure]).toEqual([1, undefined]);
});

test.each([
  ['rate-limit', false, /status 429/],
  ['dropped', false, /No answer from the model/],
  ['dropped', true, /broke off/],
  ['overloaded-mid-stream', true, /gave an error: Overloaded/],
] as const)('passes on %s (stream: %s), stores nothing of it, and fails the lane', async (fault, stream, why) => {
  const api = await messagesApi({ reply: (_, n) => (n ? { text: 'Fine.' } : { fault }) });
  const { play, stored } = await proxied({ upstream: api.url, key: api.key });
  const { claude, lane } = await play();
  const call = stream ? claude.messages.stream(asking('Hi')).finalMessage() : claude.messages.create(asking('Hi'));
  await expect(call).rejects.toThrow();
  expect(stored()).toEqual([]);
  await claude.messages.create(asking('Something else'));
  await lane.close();
  expect(lane.failure).toMatch(why);
});

test('stores neither a stream that ends early nor a page that is no reply', async () => {
  const api = await upstream((response, _, n) => (n ? response.end('<html>') : events(response, chunk({})).end()));
  const { play, stored } = await proxied({ upstream: api.url });
  for (const why of [/before its last event/, /not a reply of a model/]) {
    const { post, lane } = await play();
    await (await post(CHAT, JSON.stringify(asking('Hi')))).text();
    expect(lane.failure).toMatch(why);
  }
  expect(stored()).toEqual([]);
});

test('a stream of the Responses API with no event is no reply', async () => {
  const api = await upstream((response) => events(response).end());
  const { play, stored } = await proxied({ upstream: api.url });
  const { post, lane } = await play();
  await (await post('/v1/responses', JSON.stringify({ model: 'm', input: 'Hi', stream: true }))).text();
  expect([lane.failure, stored()]).toEqual([expect.stringMatching(/before its last event/), []]);
});

test('closes on a stalled model, and pays for what it began', async () => {
  const api = await messagesApi({ reply: () => ({ fault: 'stalled' }) });
  const { play, stored } = await proxied({ upstream: api.url, key: api.key });
  const { claude, lane } = await play();
  for await (const _ of await claude.messages.create({ ...asking('Hi'), stream: true })) break;
  await lane.close();
  expect([lane.failure, stored()]).toEqual([expect.stringMatching(/stopped waiting/), []]);
  expect(lane.tokens).toBeGreaterThanOrEqual(api.billed().total);
});

test('replays embeddings and uploads as they are', async () => {
  const vectors = { data: [{ embedding: [0.5] }], usage: { prompt_tokens: 7, total_tokens: 7 } };
  const sound = Buffer.from([0xff, 0xfb, 0, 0x80]);
  const api = await upstream((response, { path }) =>
    path.endsWith('speech')
      ? response.end(sound)
      : json(response, path.endsWith('embeddings') ? vectors : { text: 'Hi' }),
  );
  const { play } = await proxied({ upstream: `${api.url}/v1` });
  for (const tokens of [7, 0]) {
    const { openai, lane } = await play();
    expect(await openai.embeddings.create({ model: 'e', input: 'a', encoding_format: 'float' })).toEqual(vectors);
    expect(lane.tokens).toBe(tokens);
    const speech = await openai.audio.speech.create({ model: 's', voice: 'alloy', input: 'a' });
    expect(Buffer.from(await speech.arrayBuffer())).toEqual(sound);
    const file = new File([sound], 'a.mp3');
    expect(await openai.audio.transcriptions.create({ model: 't', file })).toEqual({ text: 'Hi' });
  }
  expect(api.heard).toHaveLength(3);
});

test('names a miss and a newer version, and asks again for a damaged reply', async () => {
  const api = await upstream((response) => json(response, completion('Hi')));
  const live = await proxied({ upstream: api.url });
  const failure = async ({ play }: typeof live) => {
    const { openai, lane } = await play({ sample: 2 }, 2);
    await openai.chat.completions.create(asking('Hi')).catch(() => {});
    return lane.failure;
  };
  const replay = await proxied({ upstream: api.url }, { store: live.store, replayOnly: true });
  expect(await failure(replay)).toMatch('No reply is stored for POST /v1/chat/completions, sample 2');
  await failure(live);
  const file = join(live.store, readdirSync(live.store).join());
  writeFileSync(file, '{"schemaVersion":1,"sta');
  expect([await failure(live), await failure(replay), api.heard.length]).toEqual([undefined, undefined, 2]);
  writeFileSync(file, '{"schemaVersion":2}');
  expect(await failure(live)).toMatch('is of version 2');
  expect(live.stored()).toEqual(['{"schemaVersion":2}']);
});

test('overshoots a budget by 16 calls at most, and still replays', async () => {
  const all = gate();
  const api = await upstream(async (response, _, n) => {
    if (n === 15) all.open();
    await all.opened;
    json(response, completion('Hi'));
  });
  const budget = budgetOf(1);
  const { play } = await proxied({ upstream: api.url }, { budget });
  const { openai, lane } = await play();
  const ends = await Promise.allSettled(Array.from({ length: 25 }, () => openai.chat.completions.create(asking('Hi'))));
  expect(ends.filter(({ status }) => status === 'rejected')).toHaveLength(9);
  expect([api.heard.length, budget.left()]).toEqual([16, 1 - 16 * 40]);
  expect(lane).toMatchObject({ overBudget: true, failure: expect.stringMatching(/budget/) });
  const next = await play();
  await next.openai.chat.completions.create(asking('Hi'));
  expect(next.lane).toMatchObject({ overBudget: false, tokens: 0 });
});

test('estimates tokens where a stream reports none', async () => {
  const api = await upstream((response) => events(response, chunk({ content: 'x'.repeat(300) }, 'stop')).end());
  const { openai, lane } = await (await proxied({ upstream: api.url })).play();
  await openai.chat.completions.stream(asking('Hi')).finalMessage();
  expect(lane.tokens).toBe(100 + Math.ceil((api.heard[0]?.body.length ?? 0) / 3));
});

test('a script answers both SDKs, plain and streamed, at no cost', async () => {
  const script = vi.fn(async (_: unknown) => ({ text: 'Two\n\nlines' }));
  const { play, store } = await proxied({ script, fingerprint: 'a' }, { budget: budgetOf(0) });
  const { claude, openai, lane } = await play({ sample: 4 });
  const tools = [{ type: 'function' as const, function: { name: 'look' } }];
  const messages = [{ role: 'developer' as const, content: 'Be brief.' }, ...asking('Hi').messages];
  const request = { ...asking(''), messages, tools, n: 2 };
  const choices = Array(2).fill({ message: { content: 'Two\n\nlines' }, finish_reason: 'stop' });
  expect(await openai.chat.completions.create(request)).toMatchObject({ choices });
  const stream = openai.chat.completions.stream({ ...request, stream_options: { include_usage: true } });
  expect(await stream.finalChatCompletion()).toMatchObject({ choices, usage: { completion_tokens: 4 } });
  const question = { system: 'Be brief.', messages: [{ role: 'user', text: 'Hi' }], tools: ['look'], sample: 4 };
  expect(script).toHaveBeenLastCalledWith(question);
  const message = { content: [{ text: 'Two\n\nlines' }], stop_reason: 'end_turn', usage: { output_tokens: 4 } };
  expect(await claude.messages.create(asking('Hi'))).toMatchObject(message);
  expect(await claude.messages.stream(asking('Hi')).finalMessage()).toMatchObject(message);
  expect((await claude.messages.countTokens(asking('Hi'))).input_tokens).toBeGreaterThan(0);
  await expect(openai.models.list()).rejects.toThrow('not GET /v1/models');
  expect(lane).toMatchObject({ tokens: 0, failure: undefined, overBudget: false });
  await expect(openai.embeddings.create({ model: 'e', input: 'a' })).rejects.toThrow('model.upstream');
  expect(lane.failure).toMatch('not POST /v1/embeddings');

  const changed = await (await proxied({ script: async () => ({}), fingerprint: 'b' }, { store })).play({ sample: 4 });
  await expect(changed.claude.messages.create(asking('Hi'))).rejects.toThrow('gave no text');
  expect(changed.lane.failure).toMatch('gave no text');
});
