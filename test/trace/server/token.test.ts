import { chmodSync, readFileSync, statSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createClient } from '../../../src/client.ts';
import { serve } from '../../../src/trace/server/index.ts';
import { ask, newDb, post, serveHttp } from './support.ts';

const EVENT = { kind: 'observe', summary: 'It rains.' };

async function started(db: string): Promise<URL> {
  const server = await serve({ transport: { port: 0 }, db });
  onTestFinished(() => server.close());
  return new URL(server.url ?? '');
}

it("serves only those who have the token that is kept for the ledger's owner", async () => {
  const db = newDb();
  const { href, origin, pathname } = await started(db);
  expect(statSync(`${db}.token`).mode & 0o777).toBe(0o600);
  expect(pathname).toBe(`/${readFileSync(`${db}.token`, 'utf8').trim()}`);
  for (const route of ['/events', '/report', '/mcp', '/v1/traces'])
    expect((await ask(origin + route)).status).toBe(404);
  expect((await post(origin, EVENT)).status).toBe(404);
  expect((await post(href, EVENT)).json.id).toBe('e1');
  expect((await started(db)).pathname).toBe(pathname);
  expect((await started(newDb())).pathname).not.toBe(pathname);
});

it('refuses a token that other users can read', async () => {
  const db = newDb();
  await started(db);
  chmodSync(`${db}.token`, 0o644);
  await expect(started(db)).rejects.toThrow('is open to other users');
});

it("lets the owner's client log to the bare address", async () => {
  const db = newDb();
  vi.stubEnv('HALO_LEDGER', db);
  vi.stubEnv('HALO_TOKEN', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const halo = createClient({ url: (await started(db)).origin });
  expect(await halo.observe({ summary: 'It rains.' })).toMatchObject({ id: 'e1' });
});

it('stops in good order when its terminal closes', async () => {
  expect(await (await serveHttp()).stop('SIGHUP')).toBe(0);
});
