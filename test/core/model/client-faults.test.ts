import { describe, expect, it, vi } from 'vitest';
import { InputError } from '../../../src/core/errors.ts';
import { openClient } from '../../../src/core/model/index.ts';
import type { Script } from '../../support/messages-api.ts';
import { ANSWER, failure, isolate, MODEL, question, serve, YES } from './asking.ts';

isolate();

describe('the check before the work', () => {
  it('passes a good key and model at no cost', async () => {
    const { api, open } = await serve([ANSWER]);
    await open().check([MODEL, MODEL]);
    expect(api.requests.map(({ path }) => path)).toEqual([`/v1/models/${MODEL}`]);
  });

  it('names a missing key', async () => {
    const client = openClient({ cache: false });
    await expect(client.check([MODEL])).rejects.toThrow(InputError);
    expect(await client.ask(question())).toMatchObject(failure(/No API key.*ANTHROPIC_API_KEY/));
  });

  it.each([
    [undefined, /wants a key.*ANTHROPIC_API_KEY/],
    ['wrong-key', /refused the API key/],
  ])('says what is wrong with the key %s', async (apiKey, why) => {
    const { api, open } = await serve([ANSWER]);
    await expect(open({ apiKey }).check([MODEL])).rejects.toThrow(why);
    expect(api.rejected.splice(0)).toEqual(['invalid x-api-key']);
  });

  it.each([
    ['ANTHROPIC_API_KEY', ' test-key\r\n'],
    ['ANTHROPIC_AUTH_TOKEN', 'test-key'],
    ['ANTHROPIC_CUSTOM_HEADERS', 'X-Team: a\nAuthorization: Bearer test-key'],
  ])('takes the key from %s', async (name, value) => {
    const { api, ask } = await serve([ANSWER]);
    vi.stubEnv(name, value);
    vi.stubEnv('ANTHROPIC_BASE_URL', `${api.url}/`);
    expect(await ask({}, { apiKey: undefined, baseUrl: undefined })).toMatchObject({ value: YES });
  });

  it('offers the closest model for an unknown one', async () => {
    const { api, open } = await serve([ANSWER]);
    await expect(open().check(['claude-sonet'])).rejects.toThrow(/no model "claude-sonet".*first: claude-sonnet-5-6/);
    expect(api.rejected.splice(0)).toEqual(['model: claude-sonet']);
  });

  it('names a server that is gone, and charges nothing for it', async () => {
    const { api, open } = await serve([ANSWER]);
    await api.close();
    const client = open({ maxTokens: 4000 });
    await expect(client.check([MODEL])).rejects.toThrow(`Cannot reach ${api.url}`);
    expect(await client.ask(question())).toMatchObject(failure(/Cannot reach.*ECONNREFUSED/));
  });

  it('refuses a base URL that ends in /v1, and a key with a space', async () => {
    const { api, open } = await serve([ANSWER]);
    await expect(open({ baseUrl: `${api.url}/v1/` }).check([MODEL])).rejects.toThrow(`Use ${api.url}.`);
    await expect(open({ apiKey: 'test key' }).check([MODEL])).rejects.toThrow(/stray character/);
    expect(api.requests).toEqual([]);
  });
});

describe('a server at fault', () => {
  it.each<[Script['fault'], RegExp]>([
    ['rate-limit', /rate limit did not lift/],
    ['overloaded', /is overloaded/],
    ['overloaded-mid-stream', /is overloaded/],
    ['server-error', /HTTP 500/],
    ['dropped', /broke off/],
    ['stalled', /broke off/],
  ])('is tried again when %s, and then given up', async (fault, why) => {
    const maxSilence = fault === 'stalled' ? 0.3 : undefined;
    const passing = await serve([{ ...ANSWER, fault }, ANSWER]);
    expect(await passing.ask({}, { maxSilence })).toMatchObject({ value: YES });
    const lasting = await serve([{ ...ANSWER, fault }]);
    const answer = await lasting.ask({}, { maxSilence });
    expect(answer).toMatchObject(failure(why));
    expect(lasting.api.messages).toHaveLength(5);
    expect(answer.usage.input).toBe(lasting.api.billed().input);
  });

  it.each<[Script['error'], RegExp]>([
    [{ status: 429, message: 'No more', code: 'enforced_spend_limit_reached' }, /credit or spend limit.*No more/],
    [{ status: 402, message: 'No more' }, /credit or spend limit/],
    [{ status: 429, message: 'Later', headers: { 'retry-after-ms': '', 'retry-after': '3600' } }, /rate limit/],
    [{ status: 500, message: 'Broken', headers: { 'x-should-retry': 'false' } }, /HTTP 500/],
    [
      { status: 400, message: 'Bad test-key\n\u001b[2J' },
      /^The server answered with HTTP 400 \(Bad \[redacted\] \[2J\)\.$/,
    ],
  ])('is not tried again after %j', async (error, why) => {
    const { api, ask } = await serve([{ error }, ANSWER]);
    expect(await ask()).toMatchObject(failure(why));
    expect(api.messages).toHaveLength(1);
  });

  it('is tried again where it says so', async () => {
    const { ask } = await serve([
      { error: { status: 400, message: 'Soon', headers: { 'x-should-retry': 'true' } } },
      ANSWER,
    ]);
    expect(await ask()).toMatchObject({ value: YES });
  });
});

describe('a reply at fault', () => {
  it.each<[Script, RegExp]>([
    [{ text: 'word'.repeat(2000) }, /cut off at its limit of 1000/],
    [{ ...ANSWER, stop: 'refusal' }, /refused to answer/],
    [{ ...ANSWER, stop: 'model_context_window_exceeded' }, /context window/],
    [{ ...ANSWER, stop: 'schema_enforcement_failed' }, /hold the reply to the schema/],
    [{ ...ANSWER, stop: 'tool_use' }, /named none/],
    [{ ...ANSWER, stop: 'tired' as never }, /unknown reason \(tired\)/],
    [{ text: 'Wait', stop: 'pause_turn' }, /paused 6 times/],
    [{ text: '{"label": "ye' }, /not whole JSON/],
    [{ text: '```json\n{"label": "yes"}\n```' }, /code fence/],
    [{ json: { label: 'maybe' } }, /does not fit the schema \(label:/],
    [{ text: '' }, /is empty/],
  ])('fails alone: case %#', async (script, why) => {
    const { open } = await serve((body) => (JSON.stringify(body.messages).includes('Other?') ? ANSWER : script));
    const client = open();
    const answers = await Promise.all([client.ask(question()), client.ask(question({ ask: 'Other?' }))]);
    expect(answers).toMatchObject([failure(why), { value: YES }]);
    expect(answers[0].usage.output).toBeGreaterThan(0);
  });
});
