import { readFileSync } from 'node:fs';
import type { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { beforeAll, describe, expect, test } from 'vitest';
import { run } from '../../support/cli.ts';
import { ask, NEWEST, newLedger, overHttp, overStdio, startHttp, textOf } from './mcp-clients.ts';

const WRITERS = ['observe', 'outcome', 'remember', 'recall', 'act', 'revise'];
const READERS = ['trace', 'report', 'guide'];
const OLDER = '2025-11-25';

let url: string;
let shared: string;
beforeAll(async () => {
  shared = newLedger();
  ({ url } = await startHttp(['--db', shared]));
});

async function report(client: Client, given = {}): Promise<string> {
  return textOf(await client.callTool({ name: 'halo_report', arguments: given }));
}

async function levelOf(agent: string, db: string): Promise<number> {
  return JSON.parse((await run(['trace', 'report', agent, '--format', 'json', '--db', db])).stdout).level;
}

/** One connection remembers, and the other acts on that memory. */
async function carryOver(first: Client, second: Client, given = {}): Promise<string[]> {
  const kept = await ask(first, 'remember', { summary: 'Likes tea' });
  const used = await ask(second, 'act', { summary: 'Offered tea', trigger: 'request', uses: [kept.id], ...given });
  return [kept.session, used.session];
}

describe.each([
  ['stdio', OLDER],
  ['stdio', NEWEST],
  ['http', '2025-03-26'],
  ['http', OLDER],
  ['http', NEWEST],
])('over %s in revision %s', (transport, revision) => {
  const agent = `${transport}-${revision}`;
  let client: Client;
  beforeAll(async () => {
    client = await (transport === 'http'
      ? overHttp(url, revision, agent)
      : overStdio(['--db', shared], revision, agent));
  });

  test('lists the nine tools, of which three only read', async () => {
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(client.getInstructions()).toContain('halo_guide');
    const { tools } = await client.listTools();
    expect(tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint])).toEqual([
      ...WRITERS.map((name) => [`halo_${name}`, false]),
      ...READERS.map((name) => [`halo_${name}`, true]),
    ]);
    expect(tools.map(({ inputSchema }) => inputSchema.required ?? [])).toEqual([
      ['summary'],
      ['summary', 'about'],
      ['summary'],
      ['summary'],
      ['summary', 'trigger'],
      ['summary', 'target', 'made_by', 'governance'],
      [],
      [],
      [],
    ]);
    for (const { description } of tools.slice(0, 6)) expect(description).toMatch(/afterwards.*secrets/s);
  });

  test('logs every kind of step, and reads them back', async () => {
    const log = async (kind: string, given: object): Promise<string> =>
      (await ask(client, kind, { summary: `A step: ${kind}`, ...given })).id;
    const seen = await log('observe', { session: 'monday' });
    const kept = await log('remember', { session: 'monday', uses: [seen] });
    const recalled = await log('recall', { session: 'friday', uses: [kept] });
    const act = await log('act', { session: 'friday', uses: [recalled], trigger: 'self' });
    const outcome = await log('outcome', { session: 'friday', uses: [act], about: act });
    const change = { target: 'the digest rule', made_by: 'agent', governance: 'approved' };
    const revision = await log('revise', { session: 'friday', uses: [outcome], ...change });

    expect(await ask(client, 'trace')).toMatchObject({
      agent,
      events: [
        { id: seen, kind: 'observe', agent, session: 'monday', summary: 'A step: observe', uses: [] },
        { id: kept, kind: 'remember', uses: [seen] },
        { id: recalled, kind: 'recall', uses: [kept] },
        { id: act, kind: 'act', trigger: 'self', form: 'communication' },
        { id: outcome, kind: 'outcome', about: act },
        { id: revision, kind: 'revise', ...change },
      ],
    });
    expect((await ask(client, 'trace', { session: 'monday', limit: 1 })).events).toMatchObject([{ id: kept }]);
    expect(await report(client)).toContain(`${act}→${outcome}`);
    expect(await report(client, { session: 'monday' })).not.toContain(`${act}→${outcome}`);
    expect(await report(client, { agent: 'nobody' })).not.toContain(`${seen}→${kept}`);
    const guide = textOf(await client.callTool({ name: 'halo_guide' }));
    for (const name of WRITERS) expect(guide).toContain(`halo_${name}`);
  });

  test("takes null for an omitted field, and defaults to the client's name and one session", async () => {
    const nulls = { uses: null, session: null, agent: null, form: null };
    const result = await client.callTool({
      name: 'halo_act',
      arguments: { summary: 'Hi', trigger: 'request', ...nulls },
    });
    const reply = JSON.parse(textOf(result));
    expect(reply).toEqual({ id: expect.any(String), agent, session: expect.any(String), note: expect.any(String) });
    expect(result.structuredContent).toEqual(reply);
    expect(reply.session).not.toBe('');
    const next = await ask(client, 'observe', { summary: 'Hello', kind: 'revise', origin: 'forwarded' });
    expect(next.session).toBe(reply.session);
    const last = (await ask(client, 'trace', { limit: null, session: null, agent: null })).events.at(-1);
    expect([last.id, last.kind, last.origin]).toEqual([next.id, 'observe', undefined]);
  });

  test('refuses bad arguments with the fix, and stores nothing', async () => {
    const foreign = (await ask(client, 'observe', { summary: 'Not yours', agent: 'someone else' })).id;
    const own = (await ask(client, 'observe', { summary: 'No act' })).id;
    const before = await ask(client, 'trace');
    const refusals: [string, Record<string, unknown> | undefined, string][] = [
      ['observe', undefined, '`summary` must be text: give a sentence'],
      ['observe', { summary: ' ' }, '`summary` is blank'],
      ['observe', { summary: 'x'.repeat(4001) }, 'over the limit of 4000 characters'],
      ['recall', { summary: 'x', uses: 'e1' }, '`uses` must be a list, such as ["e3"]'],
      ['recall', { summary: 'x', uses: [foreign] }, `${foreign}, which is no earlier event of the agent`],
      ['act', { summary: 'x', trigger: 'whim' }, '`trigger` must be one of "request", "self"'],
      ['outcome', { summary: 'x', about: own }, 'Give the id of an act'],
      ['trace', { limit: 0 }, '`limit` must be a whole number from 1 to 200'],
      ['trace', { limit: 201 }, '`limit` must be a whole number from 1 to 200'],
      ['report', { agent: 7 }, '`agent` must be text'],
    ];
    for (const [tool, given, fix] of refusals) {
      const result = await client.callTool({ name: `halo_${tool}`, arguments: given });
      expect([result.isError, JSON.parse(textOf(result))]).toEqual([true, { error: expect.stringContaining(fix) }]);
    }
    await expect(client.callTool({ name: 'halo_forget' })).rejects.toMatchObject({ code: -32602 });
    expect(await ask(client, 'trace')).toEqual(before);
  });

  test('redacts a secret before it reaches the disk', async () => {
    const secret = `ghp_${'a1B2c3'.repeat(6)}`;
    const { note } = await ask(client, 'observe', { summary: `Saw ${secret} in the attic` });
    expect(note).toContain('redacted');
    expect((await ask(client, 'trace', { limit: 1 })).events).toMatchObject([
      { summary: 'Saw [redacted] in the attic' },
    ]);
    const stored = [shared, `${shared}-wal`].map((file) => readFileSync(file, 'latin1')).join('');
    expect([stored.includes('in the attic'), stored.includes(secret)]).toEqual([true, false]);
  });
});

test('two stdio connections are two sessions, and --agent comes before the name of the client', async () => {
  const db = newLedger();
  const connect = (name: string) => overStdio(['--db', db, '--agent', 'ada'], OLDER, name);
  const [first, second] = await Promise.all([connect('one host'), connect('another host')]);
  await carryOver(first, second);
  expect(await levelOf('ada', db)).toBe(2);
  expect((await ask(first, 'observe', { summary: 'x', agent: 'bea' })).agent).toBe('bea');
});

test('two HTTP connections are two sessions', async () => {
  await carryOver(await overHttp(url, OLDER, 'twice'), await overHttp(url, OLDER, 'twice'));
  expect(await levelOf('twice', shared)).toBe(2);
});

test('a revision without sessions shows a second one only where the agent names both', async () => {
  const [first, second] = [await overHttp(url, NEWEST, 'newest'), await overHttp(url, NEWEST, 'newest')];
  expect(new Set(await carryOver(first, second)).size).toBe(1);
  await carryOver(first, second, { session: 'the next day' });
  expect(await levelOf('newest', shared)).toBe(0);
  const { id } = await ask(first, 'remember', { summary: 'Likes tea', session: 'the first day' });
  await ask(second, 'act', { summary: 'Made tea', trigger: 'request', uses: [id], session: 'the next day' });
  expect(await levelOf('newest', shared)).toBe(2);
});

test('a client with a blank name is "agent", and halo_trace gives the last 20', async () => {
  const client = await overHttp(url, OLDER, ' ');
  for (let step = 1; step <= 21; step++) await ask(client, 'observe', { summary: `Step ${step}` });
  const { agent, events } = await ask(client, 'trace');
  expect([agent, events.length, events[0].summary]).toEqual(['agent', 20, 'Step 2']);
});

test('a request without a live session is told to initialize', async () => {
  const transport = (await overHttp(url, OLDER, 'brief')).transport as StreamableHTTPClientTransport;
  const session = { 'mcp-session-id': transport.sessionId ?? '' };
  const list = async (headers: object): Promise<[number, boolean]> => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
      body: JSON.stringify({ jsonrpc: '2.0', id: 9, method: 'tools/list' }),
    });
    return [response.status, (await response.text()).includes('Send initialize')];
  };
  expect(await list(session)).toEqual([200, false]);
  await transport.terminateSession();
  expect(await list(session)).toEqual([404, true]);
  expect(await list({})).toEqual([400, true]);
});
