import { expect, test, vi } from 'vitest';
import { BEHIND_PROXY, forwardProxy } from '../../support/forward-proxy.ts';
import { commanded, linesIn, shellSystem, smallCase } from '../runner-support.ts';
import { asking, completion, json, proxied, upstream } from './support.ts';

const KEY = 'made-up-upstream-key';
const GEMINI = '/v1beta/models/flash:generateContent';

test.each(['', '/v1beta'])(
  "Gemini gets the real key in place of a query's dummy, at the base '%s'",
  async (version) => {
    const api = await upstream((response) => json(response, { candidates: [], usageMetadata: { totalTokenCount: 7 } }));
    const { post, lane } = await (await proxied({ upstream: api.url + version, key: KEY })).play();
    await (await post(`${GEMINI}?key=halo-proxy`, '{"contents":[]}')).text();
    await lane.close();
    expect(api.heard).toMatchObject([{ path: GEMINI, headers: { 'x-goog-api-key': KEY } }]);
    expect([lane.failure, lane.tokens]).toEqual([undefined, 7]);
  },
);

test('an upstream is reached through HTTP_PROXY', async () => {
  const api = await upstream((response) => json(response, completion('Fine.')));
  const { asked, variables } = await forwardProxy(api.url);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const { openai } = await (await proxied({ upstream: BEHIND_PROXY })).play();
  vi.unstubAllEnvs();
  expect(await openai.chat.completions.create(asking('Hi'))).toMatchObject(completion('Fine.'));
  expect(asked).toEqual([`POST ${BEHIND_PROXY}/v1/chat/completions`]);
});

test.each([
  [true, 'own'],
  [false, 'halo-proxy'],
])("a case's own Google key stays only with a network (%s)", async (network, key) => {
  const root = smallCase(
    { network, env: { GEMINI_API_KEY: 'own' }, model: { script: 'cat' } },
    { 'system/app.sh': shellSystem().replace('"$mood"', '"$GEMINI_API_KEY"') },
  );
  const { folder } = await commanded(root, 'keys', ['--allow', 'network']);
  expect(linesIn(`${folder}/arms.jsonl`)[0]).toMatchObject({ outputs: [[key]] });
});
