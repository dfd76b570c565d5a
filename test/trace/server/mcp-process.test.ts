import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { run } from '../../support/cli.ts';
import { ask, FORWARD, NEWEST, newLedger, overHttp, startHttp, startServe } from './mcp-clients.ts';

const line = (message: object): string => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const call = (id: number, name: string, given = {}): string =>
  line({ id, method: 'tools/call', params: { name, arguments: given } });
const OPENING =
  line({
    id: 0,
    method: 'initialize',
    params: { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: { name: 'script', version: '1' } },
  }) + line({ method: 'notifications/initialized' });
const CLEAN = { code: 0, stderr: '' };

test('answers all that was piped in, writes only protocol to stdout, and exits at the end of the input', async () => {
  const db = newLedger();
  const { child, ended } = startServe(['--db', db, ...FORWARD]);
  const faulty = 'not JSON\n{"not": "a message"}\n';
  const unfinished = call(2, 'echo', { text: 'Hi' }).trimEnd();
  child.stdin.end(OPENING + call(1, 'halo_observe', { summary: 'Rain' }) + faulty + unfinished);
  const lines = (await text(child.stdout)).trimEnd().split('\n');
  expect(lines.map((each) => JSON.parse(each)).sort((a, b) => a.id - b.id)).toMatchObject([
    { jsonrpc: '2.0', id: 0, result: { protocolVersion: '2024-11-05', serverInfo: { name: 'halo' } } },
    { jsonrpc: '2.0', id: 1, result: { structuredContent: { agent: 'script' } } },
    { jsonrpc: '2.0', id: 2, result: { structuredContent: { text: 'Hi' } } },
  ]);
  expect(await ended).toEqual({ code: 0, stderr: expect.stringMatching(/^.*no JSON-RPC message.*\n$/) });
  // SQLite removes this file when the ledger is closed.
  expect(existsSync(`${db}-wal`)).toBe(false);
});

test('exits on an empty input', async () => {
  const { child, ended } = startServe(['--db', newLedger()]);
  child.stdin.end();
  expect([await text(child.stdout), await ended]).toEqual(['', CLEAN]);
});

test('exits at the end of the input though a forwarded call hangs, and records that it was cancelled', async () => {
  const db = newLedger();
  const { child, ended } = startServe(['--db', db, ...FORWARD]);
  child.stdout.resume();
  child.stdin.end(OPENING + call(1, 'wait'));
  expect(await ended).toEqual(CLEAN);
  expect((await run(['trace', 'export', '--db', db])).stdout).toContain('wait was cancelled');
});

test('exits on SIGTERM while its input is open', async () => {
  const db = newLedger();
  const { child, ended } = startServe(['--db', db, ...FORWARD]);
  child.stdin.write(OPENING);
  await once(child.stdout, 'data');
  child.kill('SIGTERM');
  // The forwarded server shares stderr, so that closes only once both have ended.
  expect(await ended).toEqual(CLEAN);
  expect(existsSync(`${db}-wal`)).toBe(false);
});

test('serves MCP under a token, and exits on SIGTERM while clients are connected', async () => {
  const token = 'a-token-for-this-test';
  const { child, ended, url } = await startHttp(['--db', newLedger(), '--token', token]);
  for (const revision of ['2025-11-25', NEWEST]) {
    expect(await ask(await overHttp(url, revision, 'ada'), 'observe', { summary: 'Rain' })).toHaveProperty('id');
    await expect(overHttp(url.replace(`/${token}`, ''), revision, 'ada')).rejects.toThrow();
  }
  child.kill('SIGTERM');
  expect(await ended).toEqual(CLEAN);
});

test.each([
  [['--port', '0'], '--port has no effect on stdio. Add --http.'],
  [['--forward'], 'Give --forward and a command together'],
])('refuses %j before it makes a ledger', async (flags, message) => {
  const db = newLedger();
  const result = await run(['serve', '--db', db, ...flags]);
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(db)).toBe(false);
});
