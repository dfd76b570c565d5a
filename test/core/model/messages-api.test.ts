import Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { messagesApi, type Script } from '../../support/messages-api.ts';

const user = (content: unknown) => ({ role: 'user', content });
const assistant = (...content: unknown[]) => ({ role: 'assistant', content });
const ask = (change: object = {}) =>
  ({
    model: 'claude-haiku-5-5',
    max_tokens: 100,
    messages: [user('Hello')],
    ...change,
  }) as Anthropic.MessageCreateParamsNonStreaming;
const tool = { name: 'read', input_schema: { type: 'object' } };
const call = { type: 'tool_use', id: 'a', name: 'read', input: {} };
const result = { type: 'tool_result', tool_use_id: 'a', content: 'x' };
const marked = (text: string) => ({ type: 'text', text, cache_control: { type: 'ephemeral' } });
const format = (schema: object) => ({ output_config: { format: { type: 'json_schema', schema } } });

async function start(script: Script = { text: 'Hi' }, options: Partial<Parameters<typeof messagesApi>[0]> = {}) {
  const api = await messagesApi({ reply: () => script, ...options });
  return { api, client: new Anthropic({ baseURL: api.url, apiKey: api.key, authToken: null, maxRetries: 0 }) };
}

describe('the stand-in for the Messages API', () => {
  it.each<[string, object]>([
    ['colour: Extra inputs', { colour: 1 }],
    ['temperature: Extra inputs', { temperature: 0 }],
    ['max_tokens: Field required', { max_tokens: undefined }],
    ['max_tokens: 64001 > 64000', { max_tokens: 64_001 }],
    ['non-whitespace', { messages: [user([{ type: 'text', text: '' }])] }],
    ['non-empty content', { messages: [user('a'), assistant(), user('b')] }],
    ['messages.0.role', { messages: [{ role: 'tool', content: 'a' }] }],
    ['top-level `system`', { messages: [{ role: 'system', content: 'a' }, user('b')] }],
    ['prefill', { messages: [user('a'), assistant({ type: 'text', text: '{' })] }],
    ['without `tool_result`', { messages: [user('a'), assistant(call), user([{ type: 'text', text: 'b' }, result])] }],
    ['immediately after: b', { messages: [user('a'), assistant(call, { ...call, id: 'b' }), user([result])] }],
    ['unexpected `tool_use_id`', { messages: [user([result])] }],
    ['can only be in `assistant`', { messages: [user([call])] }],
    [
      'Invalid `signature`',
      { messages: [user('a'), assistant({ type: 'thinking', thinking: 'a', signature: 'b' }), user('c')] },
    ],
    ['tools.0.name', { tools: [{ ...tool, name: 'read file' }] }],
    ['names must be unique', { tools: [tool, tool] }],
    ['input_schema.type', { tools: [{ ...tool, input_schema: { type: 'array' } }] }],
    ['additionalProperties', { tools: [{ ...tool, strict: true }] }],
    ["'other' not found", { tools: [tool], tool_choice: { type: 'tool', name: 'other' } }],
    ['maximum of 4', { system: [...'abcd'].map(marked), cache_control: { type: 'ephemeral' } }],
    ["'minimum' is not supported", format({ type: 'array', items: { type: 'integer', minimum: 1 } })],
    ['recursive', format({ type: 'array', items: { $ref: '#' } })],
    ['lone surrogate', { messages: [user('😀'.slice(0, 1))] }],
    ['prompt is too long', { messages: [user('word'.repeat(200_000))] }],
  ])('rejects with "%s"', async (why, change) => {
    const { api, client } = await start();
    await expect(client.messages.create(ask(change), { timeout: 60_000 })).rejects.toMatchObject({
      status: 400,
      error: { type: 'error', error: { type: 'invalid_request_error', message: expect.stringContaining(why) } },
    });
    expect([api.rejected.length, api.messages.length, api.billed().total]).toEqual([1, 0, 0]);
  });

  it('rejects thinking that comes back after a changed conversation', async () => {
    const { client } = await start({ thinking: 'Hm.', text: 'Hi' });
    const { content } = await client.messages.create(ask());
    const following = (first: string) => ask({ messages: [user(first), assistant(...content), user('More')] });
    await client.messages.create(following('Hello'));
    await expect(client.messages.create(following('Hi'))).rejects.toThrow('conversation before it has changed');
  });

  it('rejects a wrong key, version or model', async () => {
    const { client } = await start();
    await expect(client.withOptions({ apiKey: 'wrong' }).models.list()).rejects.toThrow(Anthropic.AuthenticationError);
    await expect(client.models.list({}, { headers: { 'anthropic-version': '1' } })).rejects.toThrow(
      'anthropic-version',
    );
    await expect(client.models.retrieve('other')).rejects.toThrow(Anthropic.NotFoundError);
    await expect(client.messages.create(ask({ model: 'other' }))).rejects.toThrow(Anthropic.NotFoundError);
  });

  it('streams the message that it would send whole, and takes it back as a turn', async () => {
    const { client } = await start({
      thinking: 'Hm',
      text: '😀 long '.repeat(20),
      tools: [{ name: 'read', input: { path: 'a' } }],
    });
    const whole = await client.messages.create(ask({ tools: [tool] }));
    expect(await client.messages.stream(ask({ tools: [tool] })).finalMessage()).toMatchObject(whole);
    const answers = whole.content.flatMap((block) =>
      block.type === 'tool_use' ? [{ ...result, tool_use_id: block.id }] : [],
    );
    const next = ask({ tools: [tool], messages: [user('Hello'), assistant(...whole.content), user(answers)] });
    expect((await client.messages.create(next)).stop_reason).toBe('tool_use');
  });

  it('takes the schemas that the SDK writes, and cuts a reply at max_tokens', async () => {
    const { client } = await start({ json: { line: 12345 } });
    const output_config = { format: zodOutputFormat(z.object({ line: z.int().min(1).nullable() })) };
    expect((await client.messages.parse(ask({ output_config }))).parsed_output).toEqual({ line: 12345 });
    expect(await client.messages.create(ask({ max_tokens: 2 }))).toMatchObject({
      stop_reason: 'max_tokens',
      content: [{ text: '{"line":' }],
    });
  });

  it('bills a marked prefix as written once and read afterwards', async () => {
    const { api, client } = await start();
    const { max_tokens, ...prompt } = ask({ system: [marked('rule '.repeat(1000))] });
    const { input_tokens } = await client.messages.countTokens(prompt);
    const first = (await client.messages.create({ ...prompt, max_tokens })).usage;
    await client.messages.create({ ...prompt, max_tokens });
    const cached = input_tokens - first.input_tokens;
    expect(cached).toBeGreaterThan(1250);
    expect(api.billed()).toMatchObject({ cacheWrite: cached, cacheRead: cached, total: 2 * (input_tokens + 1) });
  });

  it.each<[Script['fault'], RegExp]>([
    ['rate-limit', /^429/],
    ['overloaded', /^529/],
    ['server-error', /^500/],
    ['overloaded-mid-stream', /Overloaded/],
    ['dropped', /terminated|connection/i],
  ])('plays %s', async (fault, message) => {
    const { api, client } = await start({ fault });
    await expect(client.messages.stream(ask()).finalMessage()).rejects.toThrow(message);
    expect(api.rejected).toEqual([]);
  });

  it('leaves a stalled stream open', async () => {
    const stream = (await start({ fault: 'stalled' })).client.messages.stream(ask());
    stream.on('streamEvent', () => stream.abort());
    await expect(stream.finalMessage()).rejects.toThrow(Anthropic.APIUserAbortError);
  });

  it('runs batches, with results out of order', async () => {
    const scripts: (Script | Promise<Script>)[] = [{ text: 'Hi' }, { fault: 'expired' }, new Promise(() => {})];
    const { batches } = (await start({}, { reply: (_, n) => scripts[n] ?? {} })).client.messages;
    const item = (custom_id: string, change = {}) => ({ custom_id, params: ask(change) });
    await expect(batches.create({ requests: [item('a/b')] })).rejects.toThrow('custom_id');
    await expect(batches.create({ requests: [item('a'), item('a')] })).rejects.toThrow('unique');
    await expect(batches.create({ requests: [item('a', { stream: true })] })).rejects.toThrow('stream');
    const { id } = await batches.create({ requests: [item('a'), item('b'), item('c'), item('d', { top_k: 1 })] });
    expect((await batches.retrieve(id)).processing_status).toBe('in_progress');
    await batches.cancel(id);
    const seen = [];
    for await (const { custom_id, result } of await batches.results(id)) seen.push(`${custom_id} ${result.type}`);
    expect(seen).toEqual(['d errored', 'c canceled', 'b expired', 'a succeeded']);
  });

  it('plays a local server', async () => {
    const local = await start(
      { text: 'Hi' },
      { lacks: ['models', 'count-tokens', 'batches', 'structured-output', 'auth'] },
    );
    const client = local.client.withOptions({ apiKey: 'any' });
    await expect(client.models.list()).rejects.toThrow('404');
    await expect(client.messages.countTokens(ask())).rejects.toThrow('404');
    await expect(client.messages.batches.create({ requests: [] })).rejects.toThrow('404');
    await expect(client.messages.create(ask(format({ type: 'string' })))).rejects.toThrow('output_config');
    expect((await client.messages.create(ask({ model: 'small' }))).model).toBe('small');
    const deaf = await start({}, { ignoresOutputConfig: true, reply: (body) => ({ json: 'output_config' in body }) });
    expect((await deaf.client.messages.create(ask(format({})))).content).toMatchObject([{ text: 'false' }]);
  });
});
