import { describe, expect, it, vi } from 'vitest';
import type { Script } from '../../support/messages-api.ts';
import { ANSWER, type Body, callsThenAnswers, failure, isolate, question, serve, YES } from './asking.ts';

isolate();

const BATCHES = '/v1/messages/batches';
const batch = true;
const isOther = (body: Body) => JSON.stringify(body.messages).includes('Other?');

/** A run that stops once its batch is sent. */
async function interrupted(first: Script) {
  let finish = (_: Script) => {};
  const served = await serve((_, n) => (n > 0 ? ANSWER : new Promise((resolve) => (finish = resolve))));
  const onProgress = () => {
    throw new Error('interrupted');
  };
  expect(await served.ask({}, { batch, onProgress })).toMatchObject(failure(/sent but could not be read/));
  finish(first);
  return served;
}

describe('batches', () => {
  it.each([
    [true, { type: 'ephemeral', ttl: '1h' }],
    [false, { type: 'ephemeral' }],
  ])('alone keep their prompts cached for an hour (batch: %s)', async (batch, mark) => {
    const { api, ask } = await serve(callsThenAnswers(1));
    expect(await ask({}, { batch })).toMatchObject({ value: YES });
    const marks = JSON.stringify(api.messages).match(/(?<="cache_control":)\{.*?\}/g);
    expect(marks?.map((found) => JSON.parse(found))).toEqual([mark, mark, mark, mark]);
  });

  it('carry one round of all questions each, and give each question its own reply', async () => {
    const { open, posts } = await serve((body) =>
      isOther(body) ? { json: { label: 'no' } } : callsThenAnswers(1)(body),
    );
    const client = open({ batch });
    const release = client.hold();
    const early = [0, 1].map((sample) => client.ask(question({ sample })));
    await client.check([question().model]);
    const late = client.ask(question({ ask: 'Other?' }));
    release();
    expect(await Promise.all([...early, late])).toMatchObject([
      { value: YES },
      { value: YES },
      { value: { label: 'no' } },
    ]);
    expect(posts(BATCHES).map(({ body }) => (body as { requests: [] }).requests.length)).toEqual([3, 2]);
    expect(posts('/v1/messages')).toEqual([]);
  });

  it.each<[Script['fault'], RegExp]>([
    ['expired', /expired in its batch/],
    ['server-error', /Internal server error/],
    ['overloaded', /is overloaded/],
  ])('fail alone a request with the fault %s', async (fault, why) => {
    const { open } = await serve((body) => (isOther(body) ? ANSWER : { fault }));
    const client = open({ batch });
    const answers = await Promise.all([client.ask(question()), client.ask(question({ ask: 'Other?' }))]);
    expect(answers).toMatchObject([failure(why), { value: YES }]);
  });

  it('report a batch that was canceled', async () => {
    const { api, ask, posts } = await serve(() => new Promise(() => {}));
    const answer = ask({}, { batch });
    await vi.waitUntil(() => posts(BATCHES).length, { timeout: 60_000 });
    const headers = {
      'x-api-key': api.key,
      'anthropic-version': String(api.requests[0]?.headers['anthropic-version']),
    };
    await fetch(`${api.url}${BATCHES}/msgbatch_1/cancel`, { method: 'POST', headers });
    expect(await answer).toMatchObject(failure(/was canceled/));
  });

  it('are picked up after an interruption, and not paid for twice', async () => {
    const { ask, posts } = await interrupted(ANSWER);
    expect(await ask({}, { batch })).toMatchObject({ value: YES });
    expect(posts(BATCHES)).toHaveLength(1);
  });

  it.each(['expired', 'archived'])('are sent anew if they were %s meanwhile', async (fate) => {
    const { api, ask, posts } = await interrupted(fate === 'expired' ? { fault: 'expired' } : ANSWER);
    if (fate === 'archived') api.archiveBatches();
    expect(await ask({}, { batch })).toMatchObject({ value: YES });
    expect(posts(BATCHES)).toHaveLength(2);
  });

  it('are refused for a model that takes none', async () => {
    const { open } = await serve([ANSWER], { lacks: ['batches'] });
    await expect(open({ batch }).check([question().model])).rejects.toThrow(/Leave out --batch/);
  });

  it('give way to streams on a server without them, also for questions that wait for the budget', async () => {
    const { open } = await serve([ANSWER], { lacks: ['batches', 'models'] });
    const client = open({ batch, maxTokens: 20_000 });
    const samples = [...Array(12).keys()];
    const answers = await Promise.all(samples.map((sample) => client.ask(question({ sample, maxOutputTokens: 8000 }))));
    expect(answers).toMatchObject(samples.map(() => ({ value: YES })));
  });
});
