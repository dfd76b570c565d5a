import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MAIN, run } from '../../support/cli.ts';
import { project } from '../../support/project.ts';
import { ask, listening, newDb, post, serveArgs, serveHttp, stored } from './support.ts';

const EVENT = { kind: 'observe', summary: 'It rains.' };

it('moves every route under the token, and keeps its port from a second server', async () => {
  const { url, db } = await serveHttp(['--agent', 'ada'], { env: { HALO_TOKEN: 'open-sesame' } });
  const { origin, pathname, port } = new URL(url);
  expect(pathname).toBe('/open-sesame');
  for (const prefix of ['', '/open', '/open-sesame2', '/OPEN-SESAME', '/x/open-sesame']) {
    for (const route of ['/events', '/report', '/guide', '/mcp', '/v1/traces']) {
      expect(await ask(origin + prefix + route)).toMatchObject({ status: 404, json: { error: 'Not found.' } });
    }
  }
  expect((await post(origin, EVENT)).status).toBe(404);

  const second = await run(['serve', '--http', '--port', port, '--db', db]);
  expect(second).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('the port is in use') });
  expect(await post(url, EVENT)).toMatchObject({ status: 201, json: { id: 'e1', agent: 'ada' } });
  expect((await ask(`${url}/report?format=json`)).json).toMatchObject({ agent: 'ada', level: 0 });
});

it('answers to a public host under a random token', async () => {
  const { url, printed } = await serveHttp(['--public-host', 'halo.example']);
  const { origin, pathname } = new URL(url);
  expect(pathname).toMatch(/^\/[\w-]{32}$/);
  expect(printed.stdout).toContain(`https://halo.example${pathname}/mcp`);
  const headers = { host: 'halo.example', origin: 'https://halo.example' };
  expect((await ask(`${url}/events`, { headers })).status).toBe(200);
  expect((await ask(`${origin}/events`, { headers })).status).toBe(404);
  expect((await ask(`${url}/events`, { headers: { host: 'other.example' } })).status).toBe(421);
  expect((await ask(`${url}/events`, { headers: { ...headers, origin: 'http://halo.example' } })).status).toBe(403);
});

it.each([
  [['--host', '0.0.0.0'], 'needs a token'],
  [['--token', 'a/b'], 'letters, digits'],
  [['--public-host', 'halo.example/mcp'], 'no host name'],
])('refuses %j before it makes a ledger', async (args, fix) => {
  const db = newDb();
  expect(await run([...serveArgs(db), ...args])).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(fix) });
  expect(existsSync(db)).toBe(false);
});

it('leaves a file that is not a ledger unchanged', async () => {
  const folder = project({ 'notes.txt': 'Buy milk.\n' });
  const { code, stderr } = await run(serveArgs(join(folder, 'notes.txt')));
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/notes\.txt .*not a halo ledger/) });
  expect(readdirSync(folder)).toEqual(['notes.txt']);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('Buy milk.\n');
});

it('answers 503 once the disk takes no more, and keeps all that it acknowledged', async () => {
  const db = newDb();
  const command = [process.execPath, MAIN, ...serveArgs(db)];
  const env = { PATH: process.env.PATH };
  const server = await listening(spawn('sh', ['-c', 'ulimit -f 400 && exec "$@"', 'sh', ...command], { env }), db);

  const answers = [];
  for (let at = 0; at < 60; at++) answers.push(await post(server.url, { ...EVENT, summary: 'rain '.repeat(700) }));
  const acknowledged = answers.filter(({ status }) => status === 201).map(({ json }) => json.id);
  expect(acknowledged.length).toBeGreaterThan(0);
  const full = { status: 503, json: { error: expect.stringContaining('Free some space') } };
  expect(answers.at(-1)).toMatchObject(full);

  // An exporter tries again after a 503, and drops its spans after a 400.
  const attributes = Object.entries({ 'openinference.span.kind': 'TOOL', 'tool.name': 'book' }).map(([key, text]) => ({
    key,
    value: { stringValue: text },
  }));
  const spans = [{ traceId: 'a'.repeat(32), spanId: 'b'.repeat(16), attributes }];
  const body = JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
  expect(await ask(`${server.url}/v1/traces`, { body })).toMatchObject(full);

  expect((await ask(`${server.url}/events?limit=500`)).json).toHaveLength(acknowledged.length);
  expect(await server.stop()).toBe(0);
  expect(server.printed.stderr.match(/Free some space/g)).toHaveLength(1);
  expect((await stored(db)).map(({ id }) => id)).toEqual(acknowledged);
});
