import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openForwarder } from '../../src/trace/forward/index.ts';
import { openLedger } from '../../src/trace/ledger/index.ts';
import { project } from '../support/project.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });
const SERVER = [process.execPath, fileURLToPath(new URL('forward-server.mjs', import.meta.url))];
const caller = { agent: 'ada', session: 'one' };

async function open(...more: string[]) {
  const ledger = await openLedger(join(project({}), 'ledger.sqlite'), { create: true });
  const forwarder = await openForwarder([...SERVER, ...more], ledger);
  const call = (name: string, given = {}, signal?: AbortSignal) =>
    forwarder.callTool({ name, arguments: given }, { ...caller, signal });
  return { ledger, forwarder, call, last: (count = 1) => ledger.latest(caller, count) };
}

let shared: Awaited<ReturnType<typeof open>>;
beforeAll(async () => {
  vi.stubEnv('COLOUR', 'teal');
  vi.stubEnv('HALO_TOKEN', 'only-for-halo');
  shared = await open('halo_other', '$HOME');
  vi.unstubAllEnvs();
});
afterAll(async () => {
  await shared.forwarder.close();
  shared.ledger.close();
});

test('lists every page, and passes on arguments and environment but not the token', async () => {
  const { tools } = await shared.forwarder.listTools();
  expect(tools.map(({ name }) => name).join(' ')).toBe('echo refuse throw wait state die halo_other $HOME');
  const { structuredContent } = await shared.call('state');
  expect(structuredContent).toHaveProperty('colour', 'teal');
  expect(structuredContent).not.toHaveProperty('token');
});

test('returns any result unchanged, with the ids of two bounded events', async () => {
  const texts = fc.tuple(fc.string({ unit: 'grapheme' }), fc.constantFrom(1, 300));
  const property = fc.asyncProperty(texts, async ([piece, times]) => {
    const text = piece.repeat(times);
    const result = await shared.call('echo', { text });
    const [act, outcome] = shared.last(2);
    expect(result).toEqual({
      content: [{ type: 'text', text }],
      structuredContent: { text },
      _meta: { own: 1, 'halo/events': { act: act?.id, outcome: outcome?.id } },
    });
    expect(act).toMatchObject({ kind: 'act', form: 'execution', origin: 'forwarded' });
    expect(outcome).toMatchObject({ kind: 'outcome', about: act?.id, uses: [act?.id], origin: 'forwarded' });
    expect(outcome?.summary.length).toBeLessThanOrEqual(500);
  });
  await fc.assert(property, { seed: 8, numRuns: 25 });
});

test('leaves no part of a secret that the cut would split', async () => {
  await shared.call('echo', { text: `${'a '.repeat(235)}ghp_${'Zq7x'.repeat(9)}` });
  expect(JSON.stringify(shared.last(2))).not.toContain('Zq7x');
});

test('passes on and records both kinds of error', async () => {
  expect(await shared.call('refuse')).toMatchObject({ isError: true });
  expect(shared.last()[0]?.summary).toBe('refuse failed: Not today');
  await expect(shared.call('throw')).rejects.toMatchObject({
    code: -32602,
    message: 'No such city',
    data: { city: 'Ys' },
  });
  expect(shared.last()[0]?.summary).toBe('throw failed: No such city');
});

test('records the act before the call ends, and passes on a cancellation', async () => {
  const stop = new AbortController();
  const waiting = shared.call('wait', {}, stop.signal);
  expect(shared.last()[0]?.summary).toBe('Called wait with {}');
  const state = async () => (await shared.call('state')).structuredContent;
  await expect.poll(state, { timeout: 20_000 }).toMatchObject({ waiting: 1, cancelled: 0 });
  stop.abort();
  await expect(waiting).rejects.toThrow();
  expect(shared.last()[0]?.summary).toBe('wait was cancelled');
  await expect.poll(state, { timeout: 20_000 }).toMatchObject({ cancelled: 1 });
});

test('keeps the result when the ledger fails, and says so when the server ends', async () => {
  const { ledger, forwarder, call } = await open();
  onTestFinished(() => forwarder.close());
  ledger.close();
  expect(await call('echo', { text: 'kept' })).toMatchObject({
    structuredContent: { text: 'kept' },
    _meta: { 'halo/events': { error: expect.stringContaining('could not record the act') } },
  });
  await expect(call('die')).rejects.toThrow('the forwarded server has ended');
  await expect(call('state')).rejects.toThrow('the forwarded server has ended');
});

test.each([
  [[], 'needs a command'],
  [['halo-has-no-such-command'], 'no such command'],
  [[process.execPath, '-e', ''], 'did not start as an MCP server'],
  [[...SERVER, 'halo_act'], "halo_act has the name of one of halo's"],
])('refuses a command that cannot be forwarded to: %#', async (command, cause) => {
  await expect(openForwarder(command, shared.ledger)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(cause),
  });
});
