import { statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { readPrompt } from '../../../src/core/model/prompts.ts';
import { ask, post, type Server, serveHttp, stored } from './support.ts';

let server: Server;
beforeAll(async () => {
  server = await serveHttp();
});

const EVENT = { kind: 'observe', summary: 'It rains.' };
const JSON_EVENT = JSON.stringify(EVENT);
const HUGE = JSON.stringify({ ...EVENT, summary: 'x'.repeat(70_000) });
const GZIP = { 'content-encoding': 'gzip' };

it('stores linked events, and lists and reports them', async () => {
  const { url, db } = server;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}$/);
  const seen = await post(url, EVENT);
  expect(seen).toMatchObject({ status: 201, json: { id: 'e1', agent: 'agent', session: '' } });
  const act = { kind: 'act', trigger: 'self', summary: 'Warned.', uses: ['e1'], session: 'mon' };
  expect((await post(url, act)).json).toEqual({ id: 'e2', agent: 'agent', session: 'mon', note: expect.any(String) });

  const last = { ...act, id: 'e2', agent: 'agent', form: 'communication', ts: expect.any(String) };
  expect((await ask(`${url}/events`)).json).toEqual([expect.objectContaining({ ...EVENT, id: 'e1' }), last]);
  expect((await ask(`${url}/events?session=mon`)).json).toEqual([last]);
  expect((await ask(`${url}/events?agent=other`)).json).toEqual([]);
  expect((await ask(`${url}/report?agent=agent`)).text).toContain('e1→e2');
  const { cells, level } = (await ask(`${url}/report?format=json`)).json;
  expect(cells.filter(({ observed }: { observed: boolean }) => observed)).toMatchObject([{ id: 'S->A' }]);
  expect(level).toBe(0);
  expect((await ask(`${url}/report?agent=nobody&format=json`)).json.level).toBeNull();
  for (const ending of ['', '-wal', '-shm']) expect(statSync(db + ending).mode & 0o777).toBe(0o600);
});

it('lists the latest 50 events, and 500 at most', async () => {
  for (let round = 0; round < 17; round++) {
    await Promise.all(Array.from({ length: 30 }, () => post(server.url, { ...EVENT, agent: 'busy' })));
  }
  const all = await stored(server.db, 'busy');
  expect(all).toHaveLength(510);
  const list = async (query: string) => (await ask(`${server.url}/events?agent=busy${query}`)).json;
  expect(await list('')).toEqual(all.slice(-50));
  expect(await list('&limit=2')).toEqual(all.slice(-2));
  expect(await list('&limit=9999')).toEqual(all.slice(-500));
});

it('serves the guide as text, and answers HEAD', async () => {
  const { text, headers } = await ask(`${server.url}/guide`);
  expect(text).toBe(`${readPrompt('trace-guide')}\n`);
  expect(headers).toMatchObject({ 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' });
  expect(await ask(`${server.url}/guide/`, { method: 'HEAD' })).toMatchObject({ status: 200, text: '' });
});

it.each<[number, string, string, Parameters<typeof ask>[1]]>([
  [400, 'not valid JSON', '/events', { body: '{"kind":' }],
  [400, 'not valid JSON', '/events', { body: '' }],
  [400, 'one JSON object', '/events', { body: `[${JSON_EVENT}]` }],
  [400, '`kind` must be one of', '/events', { body: '{"summary":"x"}' }],
  [400, '`summary` is blank', '/events', { body: '{"kind":"observe","summary":" "}' }],
  [400, 'no earlier event', '/events', { body: JSON.stringify({ ...EVENT, uses: ['e99999'] }) }],
  [400, 'not valid gzip', '/events', { body: JSON_EVENT, headers: GZIP }],
  [400, 'whole number', '/events?limit=0', {}],
  [400, 'md or json', '/report?format=pdf', {}],
  [404, 'The routes are', '/', {}],
  [404, 'The routes are', '/event', { body: JSON_EVENT }],
  [405, 'GET or POST', '/events', { method: 'DELETE' }],
  [405, 'Use POST', '/v1/traces', {}],
  [413, '64 KiB', '/events', { body: HUGE }],
  [413, '64 KiB', '/events', { body: HUGE, headers: { 'transfer-encoding': 'chunked' } }],
  [413, '64 KiB', '/events', { body: gzipSync(HUGE), headers: GZIP }],
  [415, 'Content-Type', '/events', { body: JSON_EVENT, headers: { 'content-type': 'text/plain' } }],
  [415, 'Content-Encoding', '/events', { body: JSON_EVENT, headers: { 'content-encoding': 'br' } }],
  [421, '--public-host', '/events', { body: JSON_EVENT, headers: { host: 'other.example' } }],
  [421, '--public-host', '/mcp', { body: '{}', headers: { host: 'localhost.other.example' } }],
  [403, 'another origin', '/events', { body: JSON_EVENT, headers: { origin: 'https://other.example' } }],
  [403, 'another origin', '/events', { method: 'OPTIONS', headers: { origin: 'http://localhost:1' } }],
  [403, 'another origin', '/mcp', { body: '{}', headers: { origin: 'null' } }],
])('answers %i with "%s" at %s, and stores nothing', async (status, fix, path, request) => {
  const before = await ask(`${server.url}/events?limit=1`);
  const answer = await ask(server.url + path, request);
  expect(answer).toMatchObject({ status, json: { error: expect.stringContaining(fix) } });
  expect('allow' in answer.headers).toBe(status === 405);
  expect(Object.keys(answer.headers).join()).not.toContain('access-control');
  expect(await ask(`${server.url}/events?limit=1`)).toMatchObject({ status: 200, json: before.json });
});

it.each<Parameters<typeof ask>[1]>([
  { body: gzipSync(JSON_EVENT), headers: GZIP },
  { body: `\uFEFF${JSON_EVENT}\r\n`, headers: { 'content-type': 'Application/JSON; charset=utf-8' } },
  { body: JSON_EVENT, headers: { host: 'LocalHost:9' } },
])('takes an event sent with $headers', async (request) => {
  expect((await ask(`${server.url}/events`, request)).status).toBe(201);
});

it('takes its own origin, and still sends no CORS headers', async () => {
  const { status, headers } = await ask(`${server.url}/events`, { headers: { origin: new URL(server.url).origin } });
  expect(status).toBe(200);
  expect(Object.keys(headers).join()).not.toContain('access-control');
});

it('stores just the valid events among many that arrive together', async () => {
  const summaries = fc.array(fc.oneof(fc.stringMatching(/^[a-zé中<>"\\]{1,12}$/), fc.constant('')), { minLength: 1 });
  let round = 0;
  const property = fc.asyncProperty(summaries, async (list) => {
    const agent = `mixed ${round++}`;
    const answers = await Promise.all(list.map((summary) => post(server.url, { ...EVENT, summary, agent })));
    expect(answers.map(({ status }) => status)).toEqual(list.map((summary) => (summary ? 201 : 400)));
    const expected = list.flatMap((summary, at) => (summary ? [[answers[at]?.json.id, summary]] : []));
    const found = (await stored(server.db, agent)).map(({ id, summary }) => [id, summary]);
    expect(found.sort()).toEqual(expected.sort());
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

it('ends quietly on SIGTERM', async () => {
  expect(await server.stop()).toBe(0);
  expect(server.printed.stderr).toBe('');
});
