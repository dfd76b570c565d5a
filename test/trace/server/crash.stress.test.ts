import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { createClient, HaloError, type Receipt } from '../../../src/client.ts';
import { newDb, post, type Server, serveHttp, stored } from './support.ts';

const WRITERS = 12;

it('keeps every acknowledged event when two servers on one ledger are killed under load', async () => {
  const db = newDb();
  const servers = await Promise.all([serveHttp([], { db }), serveHttp([], { db })]);
  const acknowledged: { id: string; summary: string; uses: string[] }[] = [];
  let newest: Receipt | undefined;

  /** Writes until the server is gone, and kills it in mid-flight once it has acknowledged `enough`. */
  async function load(server: Server, enough: number): Promise<void> {
    const halo = createClient({ url: server.url, timeoutMs: 60_000 });
    let count = 0;
    const write = async (_: unknown, writer: number) => {
      for (let at = 0; ; at++) {
        // The newest event may be the other server's.
        const event = { summary: `Step ${enough} ${writer} ${at}`, uses: newest ? [newest.id] : [] };
        try {
          newest = await halo.observe(event);
        } catch (error) {
          if (count >= enough && error instanceof HaloError && error.status === undefined) return;
          throw error;
        }
        acknowledged.push({ ...event, id: newest.id });
        if (++count === enough) void server.stop('SIGKILL');
      }
    };
    await Promise.all(Array.from({ length: WRITERS }, write));
    expect(await server.stop('SIGKILL')).toBeNull();
  }
  await Promise.all([load(servers[0], 400), load(servers[1], 800)]);

  const restarted = await serveHttp([], { db });
  const events = await stored(db);
  const byId = new Map(events.map((event) => [event.id, event]));
  expect(acknowledged.length).toBeGreaterThanOrEqual(1200);
  expect(acknowledged.map(({ id }) => byId.get(id))).toMatchObject(acknowledged);
  expect(events.length - acknowledged.length).toBeLessThanOrEqual(2 * WRITERS);
  expect((await post(restarted.url, { kind: 'observe', summary: 'Back.' })).json.id).toBe(`e${events.length + 1}`);
  const file = new Database(db, { readonly: true });
  expect(file.pragma('integrity_check', { simple: true })).toBe('ok');
  file.close();
});
