import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { Audit } from '../../../../src/audit/index.ts';
import { openClient } from '../../../../src/core/model/index.ts';
import { replySchema } from '../../../../src/read/panel/reply.ts';
import { call } from '../../../support/cli.ts';
import { BEHIND_PROXY, forwardProxy } from '../../../support/forward-proxy.ts';
import { project } from '../../../support/project.ts';
import { failure, isolate, question, reader } from '../asking.ts';
import { lacks, llamaServer, ollamaServer, stubbornModel } from './servers.ts';

isolate();

const REVIEW = { channels: [], steps: [], models: [], inputs: [], stores: [], disputes: [], judgements: [] };
const APP = `from openai import OpenAI
reply = OpenAI().chat.completions.create(model="m", messages=[{"role": "user", "content": input()}])
print(reply.choices[0].message.content)
`;
const asked = { model: 'stubborn', output: replySchema };

let model = '';
async function writeModel(): Promise<void> {
  model = await stubbornModel({ name: 'read', arguments: { path: 'app.py' } }, REVIEW);
}

async function review(url: string, env: Record<string, string> = {}) {
  const flags = ['--model', 'stubborn', '--base-url', url, '--reviewers', '2', '--format', 'json', '--no-cache'];
  const { code, stdout, stderr } = await call(['read', project({ 'app.py': APP }), ...flags], { env });
  return { code, stderr, reviews: (JSON.parse(stdout) as Audit).panel?.reviews };
}

// Each byte is a token for this model.
describe.skipIf(lacks('llama-server'))('llama.cpp', () => {
  beforeAll(writeModel);

  it('serves reviewers who read until the window is full and then answer, through a proxy', async () => {
    const { url } = await llamaServer(model, 24_576);
    const { asked, variables } = await forwardProxy(url);
    const { code, stderr, reviews } = await review(BEHIND_PROXY, variables);
    expect([code, stderr]).toEqual([0, '']);
    expect(reviews).toMatchObject([{ filesRead: ['app.py'] }, { filesRead: ['app.py'] }]);
    expect(asked).toContain(`POST ${BEHIND_PROXY}/v1/messages`);
  });

  it('has its window named where the task does not fit', async () => {
    const { code, stderr } = await review((await llamaServer(model, 4096)).url);
    expect([code, stderr]).toEqual([1, expect.stringContaining('context window of 4096')]);
  });

  it('gives an answer after the last round, though it ignores tool_choice', async () => {
    const { url } = await llamaServer(model, 16_384);
    const run = vi.fn(() => ({ text: 'notes' }));
    const tools = [{ ...reader(), run }];
    const answer = await openClient({ baseUrl: url, cache: false }).ask(
      question({ ...asked, tools, maxToolRounds: 2 }),
    );
    expect(answer).toMatchObject({ value: REVIEW });
    expect(run).toHaveBeenCalledTimes(2);
  });

  it('is sent no tool result that would overflow its window', async () => {
    const { url } = await llamaServer(model, 8192);
    const tools = [reader('word '.repeat(2000))];
    expect(await openClient({ baseUrl: url, cache: false }).ask(question({ ...asked, tools }))).toMatchObject({
      value: REVIEW,
    });
  });

  it('is tried again after a silence that passes the limit', async () => {
    const { url, child } = await llamaServer(model, 65_536);
    const onProgress = vi.fn(() => child.kill('SIGCONT'));
    const run = () => ({ text: String(child.kill('SIGSTOP')) });
    const client = openClient({ baseUrl: url, cache: false, maxSilence: 2, pauseMs: 1, onProgress });
    const answer = await client.ask(question({ ...asked, tools: [{ ...reader(), run }], maxToolRounds: 1 }));
    expect(answer).toMatchObject({ value: REVIEW });
    expect(onProgress).toHaveBeenCalledWith(expect.stringContaining('again'));
  });
});

describe.skipIf(lacks('ollama'))('Ollama', () => {
  beforeAll(writeModel);

  it('answers what fits its window, and is not left to cut what does not', async () => {
    const client = openClient({ baseUrl: await ollamaServer(model), cache: false });
    await client.check(['stubborn']);
    const long = question({ ...asked, tools: [], context: 'word '.repeat(3000) });
    expect(await client.ask(long)).toMatchObject(failure(/context window of 4096/));
    const short = question({ ...asked, tools: [], output: replySchema.pick({ steps: true }) });
    expect(await client.ask(short)).toMatchObject({ value: { steps: [] } });
  });
});
