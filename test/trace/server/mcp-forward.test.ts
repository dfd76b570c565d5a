import type { Client } from '@modelcontextprotocol/client';
import { beforeAll, describe, expect, test } from 'vitest';
import { ask, FORWARD, NEWEST, newLedger, overHttp, overStdio, startHttp, textOf } from './mcp-clients.ts';

describe.each([
  ['stdio', '2025-11-25'],
  ['http', '2025-11-25'],
  ['http', NEWEST],
])('forwarding over %s in revision %s', (transport, revision) => {
  let client: Client;
  beforeAll(async () => {
    const flags = ['--db', newLedger(), ...FORWARD];
    client = await (transport === 'http'
      ? overHttp((await startHttp(flags)).url, revision, 'ada')
      : overStdio(flags, revision, 'ada'));
  });
  const state = async () => (await client.callTool({ name: 'state' })).structuredContent;

  test("lists the server's tools after halo's", async () => {
    const { tools } = await client.listTools();
    expect(tools.slice(8).map(({ name }) => name)).toEqual('halo_guide echo refuse throw wait state die'.split(' '));
  });

  test("passes a call through, and records it in the caller's session", async () => {
    expect(await client.callTool({ name: 'echo', arguments: { text: 'Rain' } })).toMatchObject({
      content: [{ type: 'text', text: 'Rain' }],
      structuredContent: { text: 'Rain' },
      _meta: { own: 1, 'halo/events': { act: 'e1', outcome: 'e2' } },
    });
    const { session } = await ask(client, 'remember', { summary: 'It rains', uses: ['e2'] });
    const seen = { agent: 'ada', session, origin: 'forwarded' };
    expect((await ask(client, 'trace')).events).toMatchObject([
      { kind: 'act', summary: 'Called echo with {"text":"Rain"}', ...seen },
      { kind: 'outcome', summary: 'echo returned: Rain', about: 'e1', ...seen },
      { kind: 'remember' },
    ]);
  });

  test("passes on the server's errors as they are", async () => {
    const refused = await client.callTool({ name: 'refuse' });
    expect([refused.isError, textOf(refused)]).toEqual([true, 'Not today']);
    await expect(client.callTool({ name: 'throw' })).rejects.toMatchObject({
      code: -32602,
      message: 'No such city',
      data: { city: 'Ys' },
    });
  });

  test('passes on a cancellation', async () => {
    const abort = new AbortController();
    const waiting = client.callTool({ name: 'wait' }, { signal: abort.signal });
    await expect.poll(state, { timeout: 30_000 }).toMatchObject({ waiting: 1 });
    abort.abort();
    await expect(waiting).rejects.toThrow();
    await expect.poll(state, { timeout: 30_000 }).toMatchObject({ cancelled: 1 });
  });

  test('says that the server has ended, and goes on logging', async () => {
    const result = await client.callTool({ name: 'die' });
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining('the forwarded server has ended')]);
    expect(await ask(client, 'observe', { summary: 'Still here' })).toMatchObject({ agent: 'ada' });
  });
});
