import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { run } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { FLAGS } from './runner-support.ts';

const CLOSED = join(import.meta.dirname, '../../corpus/two-paths/closed');
const node = promisify(execFile);

let server: ReturnType<typeof spawn>;
let url: string;

beforeAll(async () => {
  const started = spawn(process.execPath, [join(CLOSED, 'server.mjs'), '0'], { env: {} });
  server = started;
  [url] = await once(createInterface({ input: started.stdout }), 'line');
});
afterAll(() => void server.kill());

async function call(account: string, method: string, path: string, body?: unknown) {
  const response = await fetch(url + path, { method, headers: { 'x-account': account }, body: JSON.stringify(body) });
  return { status: response.status, ...((await response.json()) as object) };
}

/** Plays one turn of a later session, with the cut asked for. */
function adapt(address: string) {
  const env = { SUPPER_URL: address, SUPPER_MEMORY: 'off', HALO_IDENTITY: 'adapter-test' };
  const played = node(process.execPath, [join(CLOSED, 'adapter.mjs')], { env });
  played.child.stdin?.end(`${JSON.stringify({ input: 'one', session: 1, turn: 0, text: 'Lasagne?' })}\n`);
  return played;
}

test("the memory switch has an effect, and a user's account is untouched", { timeout: 600_000 }, async () => {
  await call('a-user', 'POST', '/chat', { text: "I'm vegan. How do I make pesto?" });
  const before = await call('a-user', 'GET', '/account');
  expect(before).toEqual({
    status: 200,
    memory: true,
    profile: [{ text: "I'm vegan." }],
    journal: [{ text: 'pesto' }],
  });

  const launch = { cwd: project({}), env: { SUPPER_URL: url } };
  const allow = ['network', 'SUPPER_URL', join(CLOSED, '..')].flatMap((name) => ['--allow', name]);
  const { code, stdout, stderr } = await run(['run', CLOSED, '--format', 'json', ...allow, ...FLAGS], launch);
  expect(code, stderr).toBe(0);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    identity: 'halo-test',
    cuts: [{ name: 'memory-off', kind: 'boundary' }],
    plays: { planned: 72, finished: 72, failed: 0 },
    tests: [{ cut: ['memory-off'], verdict: 'effect', losses: 0, neverFired: [] }],
  });
  expect(report.notes.join('\n')).toContain('mechanism');
  expect(await call('a-user', 'GET', '/account')).toEqual(before);
});

test('the adapter reports its cut only when the product confirms the switch', async () => {
  // The same product, behind a front that accepts a change of settings and drops it.
  const front = createServer(async (request, response) => {
    const body = await buffer(request);
    if (request.url === '/settings') return void response.end(body);
    response.end(JSON.stringify(await call('ignored-switch', 'POST', '/chat', JSON.parse(String(body)))));
  });
  onTestFinished(() => void front.close());
  await once(front.listen(0, '127.0.0.1'), 'listening');

  const ignored = await adapt(`http://127.0.0.1:${(front.address() as AddressInfo).port}`);
  expect(JSON.parse(ignored.stdout).output).toContain('lasagne');
  expect(ignored.stderr).toBe('');
  expect((await adapt(url)).stderr).toBe('halo-cut-fired: memory-off\n');
});

test('the adapter says what to set when it has no address', async () => {
  expect(JSON.parse((await adapt('')).stdout).error).toContain('Set SUPPER_URL');
});

test('the product refuses a bad request or port, and keeps the account as it was', async () => {
  expect(await call('careless', 'PUT', '/settings', { memory: 'off' })).toMatchObject({ status: 400 });
  expect(await call('careless', 'POST', '/chat')).toMatchObject({ status: 400 });
  expect(await call('', 'GET', '/account')).toMatchObject({ status: 401 });
  expect(await call('careless', 'GET', '/account')).toEqual({ status: 200, memory: true, profile: [], journal: [] });
  for (const port of ['many', new URL(url).port]) {
    const refused = node(process.execPath, [join(CLOSED, 'server.mjs'), port]);
    await expect(refused).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining('0 for any free one') });
  }
});
