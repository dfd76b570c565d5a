import { once } from 'node:events';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/errors.ts';
import { asking, chunk, completion, events, json, proxied, scratch, upstream } from './support.ts';

const KEY = 'made-up/key+for-tests';
const SCRIPT = { script: async () => ({ text: 'Fine.' }), fingerprint: 'a' };

async function send(options: RequestOptions, body = JSON.stringify(asking('Hi'))) {
  const sent = request({ method: 'POST', path: '/v1/messages', ...options }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, body: await text(response) };
}

test('only the upstream gets the key, even where it echoes it', async () => {
  const api = await upstream((response, { headers }, n) => {
    const echo = `${headers.authorization} ${encodeURIComponent(KEY)}`;
    response.setHeader('x-request-id', echo).setHeader('content-type', 'application/json');
    if (n === 0) response.end(JSON.stringify(completion(echo)).replaceAll('/', '\\/'));
    else if (n === 1) events(response, chunk({ content: echo }, 'stop')).end();
    else json(response, { error: { message: `Wrong key: ${echo}` } }, 401);
  });
  const { play, stored } = await proxied({ upstream: api.url, key: `${KEY}\n` });
  const { openai, lane } = await play();
  const hidden = 'Bearer [redacted] [redacted]';
  const plain = await openai.chat.completions.create(asking('Hi'));
  expect([plain.choices[0]?.message.content, plain._request_id]).toEqual([hidden, hidden]);
  expect(await openai.chat.completions.stream(asking('Hi')).finalContent()).toBe(hidden);
  await expect(openai.chat.completions.create(asking('More'))).rejects.toThrow(hidden);
  expect(lane.failure).toMatch(`status 401: Wrong key: ${hidden}`);
  expect(api.heard[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(stored()).toHaveLength(2);
  expect(stored().join()).not.toMatch(/made-up|dummy/);
});

test('breaks off a stream that spells the key in pieces, and no other', async () => {
  const api = await upstream((response, _, n) => {
    const pieces = ['It is made-', 'up/key', n ? '+for-tests' : ' no more'];
    events(response, ...pieces.map((content) => chunk({ content })), chunk({}, 'stop')).end();
  });
  const { play, stored } = await proxied({ upstream: api.url, key: KEY });
  const { openai, lane } = await play();
  expect(await openai.chat.completions.stream(asking('One')).finalContent()).toBe('It is made-up/key no more');
  let got = '';
  const stream = openai.chat.completions.stream(asking('Two')).on('content', (delta) => {
    got += delta;
  });
  await expect(stream.finalContent()).rejects.toThrow();
  expect([got, stored().length, lane.failure]).toEqual(['', 1, expect.stringMatching('spelled out the API key')]);
});

test('lends the key for calls of a model, and for nothing else in the account', async () => {
  const api = await upstream((response) => json(response, { data: [] }));
  const { openai, post } = await (await proxied({ upstream: api.url, key: KEY })).play();
  await expect(openai.files.list()).rejects.toThrow('not for GET /v1/files');
  await expect(openai.chat.completions.list()).rejects.toThrow('not for GET /v1/chat/completions');
  expect((await post('/v1/fine_tuning/jobs', '{}')).status).toBe(400);
  await openai.models.list();
  await post('/v1/embeddings', '{}');
  expect(api.heard.map(({ path }) => path)).toEqual(['/v1/models', '/v1/embeddings']);
});

test('follows no redirect, and gives the arm none to follow', async () => {
  const other = await upstream((response) => json(response, completion('Hi')));
  const api = await upstream((response) => response.writeHead(307, { location: other.url }).end());
  const { openai, lane } = await (await proxied({ upstream: api.url, key: KEY })).play();
  await expect(openai.chat.completions.create(asking('Hi'))).rejects.toThrow('redirects');
  expect([other.heard, lane.failure]).toEqual([[], expect.stringMatching('redirects')]);
});

test.each([
  [{ upstream: 'localhost:1' }, 'must be a URL'],
  [{ upstream: 'http://me:pass@localhost:1' }, 'cannot hold a password'],
  [{ upstream: 'http://localhost:1', key: 'two\nlines' }, 'stray character'],
])('refuses %j before any lane opens', async (answer, why) => {
  await expect(proxied(answer)).rejects.toSatisfy(
    (error) => error instanceof InputError && error.message.includes(why),
  );
});

const addressOf = (url = ''): RequestOptions => ({
  host: '127.0.0.1',
  port: new URL(url).port,
  path: `${new URL(url).pathname}/v1/messages`,
});

test('turns away web pages, other hosts and other programs without failing the play', async () => {
  const { lane } = await (await proxied(SCRIPT)).play();
  const to = addressOf(lane.url);
  expect((await send({ ...to, path: '/v1/messages' })).status).toBe(403);
  expect((await send({ ...to, headers: { host: 'other.test' } })).status).toBe(403);
  expect((await send({ ...to, headers: { origin: 'http://other.test' } })).status).toBe(403);
  expect((await send(to)).status).toBe(200);
  expect([lane.failure, lane.requests.length]).toEqual([undefined, 1]);
});

test('listens on a socket', async () => {
  const socket = join(scratch(), 'model.sock');
  const { play } = await proxied(SCRIPT);
  const { lane } = await play({ socket });
  expect([lane.url, (await send({ socketPath: socket })).body]).toEqual([undefined, expect.stringMatching('Fine.')]);
  await expect(play({ socket: socket + 'x'.repeat(100) })).rejects.toThrow('too long for a socket');
});

test.each([
  ['broken JSON', '{"messages":[', {}, 400, 'not JSON'],
  ['deep JSON', `{"messages":${'['.repeat(9000)}${']'.repeat(9000)}}`, {}, 400, 'not JSON'],
  ['a compressed body', '{}', { 'content-encoding': 'gzip' }, 400, 'compressed'],
  ['a declared size', '{}', { 'content-length': 2 ** 30 }, 413, 'larger than 32 MiB'],
  ['an undeclared size', ' '.repeat(2 ** 25 + 1), { 'transfer-encoding': 'chunked' }, 413, 'larger than 32 MiB'],
])('refuses %s and fails the lane', async (_, body, headers, status, why) => {
  const { lane } = await (await proxied(SCRIPT)).play();
  const answer = await send({ ...addressOf(lane.url), headers }, body);
  expect([answer.status, lane.failure]).toEqual([status, expect.stringMatching(why)]);
});
