import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { messagesApi, type Script } from '../support/messages-api.ts';
import { allText, commanded, smallCase } from './runner-support.ts';

const KEY = 'made-up-judge-key';
const SLOW = 120_000;

/** A judge that likes a glad output. `fault` may answer in its place. */
async function judged(fault: (question: string) => Script | false = () => false) {
  const api = await messagesApi({
    key: KEY,
    reply: ({ messages }) => {
      const question = JSON.stringify(messages);
      const better = question.includes('<first>\\n\\"glad') ? 'first' : 'second';
      return fault(question) || { json: { reason: 'It is glad.', better } };
    },
  });
  const inputs = [...'abcdef'].map((id) => ({ id, sessions: [[`hello ${id}`]] }));
  return {
    api,
    env: { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: api.url },
    root: smallCase({ inputs, judge: { model: 'claude-haiku-5-5', baseUrl: api.url } }),
  };
}

test(
  'a wrong key stops the run before any arm',
  async () => {
    const { env, root } = await judged();
    const { code, stderr } = await commanded(root, 'one', [], { ...env, ANTHROPIC_API_KEY: 'another-made-up-key' });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/The judge cannot start.*ANTHROPIC_API_KEY/s)]);
    expect(stderr).not.toContain('made-up');
    expect(existsSync(join(root, 'runs'))).toBe(false);
  },
  SLOW,
);

test(
  'an unreadable reply is no tie and is asked for again, and a replay needs no server and no key',
  async () => {
    let isBroken = true;
    const { api, env, root } = await judged(
      (question) => isBroken && question.includes('hello c') && { text: 'Hard to say.' },
    );
    const broken = await commanded(root, 'one', [], env);
    expect(broken.report().tests).toMatchObject([{ verdict: 'too few inputs', wins: 5, ties: 0, judgeErrors: 1 }]);
    expect(broken.stdout).toContain('The judge gave no answer on 1 pair');

    isBroken = false;
    const asked = api.messages.length;
    const mended = (await commanded(root, 'one', [], env)).report();
    expect(mended).toMatchObject({ tests: [{ verdict: 'effect', wins: 6 }], tokens: { judge: api.billed().total } });
    expect([api.messages.length - asked, api.rejected]).toEqual([2, []]);
    expect(JSON.stringify(api.messages)).not.toMatch(/mood|control/);

    await api.close();
    const again = await commanded(root, 'two', ['--replay']);
    expect(again.report()).toMatchObject({ tests: mended.tests, tokens: { judge: 0 } });
    expect(allText(join(root, 'runs'))).not.toContain(KEY);
  },
  SLOW,
);

test(
  'the budget stops the judge, and resuming pays for nothing twice',
  async () => {
    const { api, env, root } = await judged();
    const stopped = await commanded(root, 'one', ['--max-tokens', '1', '--jobs', '1'], env);
    expect(stopped.stderr).toContain('The budget of 1 tokens was spent.');
    expect(stopped.report().tests).toMatchObject([{ verdict: 'too few inputs', wins: 1, ties: 0, judgeErrors: 0 }]);
    expect(api.messages).toHaveLength(2);

    const resumed = (await commanded(root, 'one', [], env)).report();
    expect(resumed).toMatchObject({ tests: [{ verdict: 'effect', wins: 6 }], tokens: { judge: api.billed().total } });
    expect([resumed.stopped, api.messages.length]).toEqual([undefined, 12]);
  },
  SLOW,
);
