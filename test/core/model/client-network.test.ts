import { expect, it, vi } from 'vitest';
import { openClient } from '../../../src/core/model/index.ts';
import { json, upstream } from '../../run/proxy/support.ts';
import { BEHIND_PROXY, forwardProxy } from '../../support/forward-proxy.ts';
import { ANSWER, failure, isolate, question, serve, YES } from './asking.ts';

isolate();

async function behindProxy() {
  const served = await serve([ANSWER]);
  const { asked, variables } = await forwardProxy(served.api.url);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return { ...served, asked };
}

it('reaches a server through HTTP_PROXY', async () => {
  const { ask, asked } = await behindProxy();
  expect(await ask({}, { baseUrl: BEHIND_PROXY })).toMatchObject({ value: YES });
  expect(asked).toContain(`POST ${BEHIND_PROXY}/v1/messages`);
});

it('asks HTTPS_PROXY for a tunnel, and reports its refusal', async () => {
  const { ask, asked } = await behindProxy();
  expect(await ask({}, { baseUrl: 'https://model.invalid' })).toMatchObject(failure(/Cannot reach/));
  expect(new Set(asked)).toEqual(new Set(['CONNECT model.invalid:443']));
});

it.each(['127.0.0.1', '0.0.0.0'])('reaches a server on this computer directly, at %s', async (host) => {
  const { ask, asked, api } = await behindProxy();
  expect(await ask({}, { baseUrl: `http://${host}:${new URL(api.url).port}` })).toMatchObject({ value: YES });
  expect(asked).toEqual([]);
});

it("takes no proxy from npm's settings, which an audited folder's .npmrc can set", async () => {
  const { ask, asked } = await behindProxy();
  for (const name of ['npm_config_http_proxy', 'npm_config_proxy']) vi.stubEnv(name, 'socks5://proxy.invalid');
  expect(await ask({}, { baseUrl: BEHIND_PROXY })).toMatchObject({ value: YES });
  expect(asked).toContain(`POST ${BEHIND_PROXY}/v1/messages`);
});

it('names a proxy that it cannot use, without its password', async () => {
  const { ask } = await behindProxy();
  vi.stubEnv('http_proxy', 'socks5://me:plum@proxy.invalid');
  expect(await ask({}, { baseUrl: BEHIND_PROXY })).toMatchObject(failure(/^(?!.*plum).*HTTP_PROXY/));
});

it('gives up on a reply that never begins, and names the flag', async () => {
  const { ask } = await serve(() => new Promise(() => {}));
  expect(await ask({}, { maxSilence: 0.05 })).toMatchObject(failure(/--max-silence allows 0.05 s/));
});

it("takes the window from vLLM's list of models", async () => {
  const data = [
    { id: 'other', max_model_len: 99_000 },
    { id: 'small', max_model_len: 300 },
  ];
  const api = await upstream((response, { path }) => json(response, { data }, path === '/v1/models' ? 200 : 404));
  const answer = await openClient({ baseUrl: api.url, cache: false }).ask(question({ model: 'small' }));
  expect(answer).toMatchObject(failure(/context window of 300/));
});
