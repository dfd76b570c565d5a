import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { ArmRecord } from '../../src/run/types.ts';
import { messagesApi } from '../support/messages-api.ts';
import { asking, chunk, events, upstream } from './proxy/support.ts';
import { allText, commanded, linesIn, smallCase } from './runner-support.ts';

const KEY = 'made-up-upstream-key';
const PASSED = 'plum orchard 42';
const PACKAGES = fileURLToPath(new URL('../../node_modules', import.meta.url));

const CALLS = {
  '@anthropic-ai/sdk': 'new Client().messages.stream(request).finalText()',
  openai: 'new Client().chat.completions.stream(request).finalContent()',
};

/** It says all that it can see of the key, and sends the passed value in its second turn. */
const system = (sdk: keyof typeof CALLS): string => `
import { createInterface } from 'node:readline';
import Client from ${JSON.stringify(join(PACKAGES, sdk, 'index.mjs'))};
for await (const line of createInterface({ input: process.stdin })) {
  const content = JSON.parse(line).turn ? 'Code ' + process.env.PASSED : '<profile>vegan</profile>Lunch?';
  const request = { ...${JSON.stringify(asking(''))}, messages: [{ role: 'user', content }] };
  const reply = await ${CALLS[sdk]};
  const seen = { key: 'UPSTREAM_KEY' in process.env, whole: reply === 'Heard ' + content };
  console.log(JSON.stringify({ output: reply + JSON.stringify(seen) }));
}`;

const bearer = ({ authorization }: { authorization?: string }) => authorization?.replace('Bearer ', '');

const SERVERS = {
  async '@anthropic-ai/sdk'() {
    const api = await messagesApi({ key: KEY, reply: ({ messages }) => ({ text: `Heard ${messages[0]?.content}` }) });
    return { ...api, keys: () => api.requests.map(({ headers }) => headers['x-api-key'] ?? bearer(headers)) };
  },
  async openai() {
    const api = await upstream((response, { body }) => {
      const pieces = `Heard ${JSON.parse(body).messages[0].content}`.match(/.{1,4}/g) ?? [];
      events(response, ...pieces.map((content) => chunk({ content })), chunk({}, 'stop'), '[DONE]').end();
    });
    return { ...api, keys: () => api.heard.map(({ headers }) => bearer(headers)) };
  },
};

async function streaming(sdk: keyof typeof CALLS) {
  const api = await SERVERS[sdk]();
  const root = smallCase(
    {
      command: [process.execPath, 'app.mjs'],
      mounts: [PACKAGES],
      passEnv: ['PASSED'],
      inputs: [{ id: 'a', sessions: [['one', 'two']] }],
      compare: 'all',
      model: { upstream: api.url, keyEnv: 'UPSTREAM_KEY' },
      cuts: { profile: { prompt: { from: '<profile>', to: '</profile>' } } },
    },
    { 'system/app.mjs': system(sdk) },
  );
  return { api, root, allow: ['UPSTREAM_KEY', api.url, 'PASSED'].flatMap((name) => ['--allow', name]) };
}

test.each(['@anthropic-ai/sdk', 'openai'] as const)(
  'a system streams through %s, leaves no secret in the folder, and replays with no server and no key',
  async (sdk) => {
    const { api, root, allow } = await streaming(sdk);
    const live = await commanded(root, 'live', allow, { UPSTREAM_KEY: KEY, PASSED });
    expect([live.code, live.stderr, live.report().failures]).toEqual([0, '', []]);
    const outputs = ({ folder }: { folder: string }) =>
      linesIn<ArmRecord>(join(folder, 'arms.jsonl')).map(({ arm, outputs, fired }) => [arm, ...outputs.flat(), fired]);
    const seen = '{"key":false,"whole":true}';
    expect(outputs(live)).toEqual([
      ['control', `Heard <profile>vegan</profile>Lunch?${seen}`, `Heard Code [redacted]${seen}`, []],
      ['original', `Heard <profile>vegan</profile>Lunch?${seen}`, `Heard Code [redacted]${seen}`, []],
      ['profile', 'Heard Lunch?{"key":false,"whole":false}', `Heard Code [redacted]${seen}`, ['profile']],
    ]);
    // The cut arm's second request is the original's, and is paid for once.
    expect(api.keys()).toEqual(Array(5).fill(KEY));
    expect(live.report().tokens.system).toBeGreaterThan(0);
    const replies = join(live.folder, 'replies');
    const encodings = readdirSync(replies).map(
      (name) => JSON.parse(readFileSync(join(replies, name), 'utf8')).encoding,
    );
    expect(encodings.sort()).toEqual(['sealed', 'sealed', 'utf8', 'utf8', 'utf8']);

    await api.close();
    const again = await commanded(root, 'again', ['--replay'], { PASSED });
    expect([again.code, outputs(again)]).toEqual([0, outputs(live)]);
    expect(again.report()).toMatchObject({ tests: live.report().tests, tokens: { system: 0 } });
    expect(live.stdout + allText(join(root, 'runs'))).not.toMatch(new RegExp(`${KEY}|orchard`));
  },
  120_000,
);

test('the tokens of a play that the budget cut short are in the report, and are paid once', async () => {
  const { api, root, allow } = await streaming('openai');
  const env = { UPSTREAM_KEY: KEY, PASSED };
  const stopped = (await commanded(root, 'one', ['--max-tokens', '1', '--jobs', '1', ...allow], env)).report();
  expect([stopped.plays, api.keys().length]).toEqual([{ planned: 3, finished: 0, failed: 0 }, 1]);
  expect(stopped.tokens.system).toBeGreaterThan(0);
  const resumed = (await commanded(root, 'one', allow, env)).report();
  expect([resumed.plays.finished, api.keys().length]).toEqual([3, 5]);
  expect(resumed.tokens).toEqual((await commanded(root, 'whole', allow, env)).report().tokens);
}, 120_000);
