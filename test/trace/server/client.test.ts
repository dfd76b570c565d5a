import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inspect } from 'node:util';
import { beforeAll, expect, expectTypeOf, it, onTestFinished } from 'vitest';
import type { z } from 'zod';
import { createClient, type EventFields, HaloError, type Receipt } from '../../../src/client.ts';
import type { EVENT_SCHEMAS } from '../../../src/trace/event.ts';
import type { Kind } from '../../../src/trace/types.ts';
import { outline } from '../import/support.ts';
import { ask, type Server, serveHttp, stored } from './support.ts';

const TOKEN = 'open-sesame';
let server: Server;
beforeAll(async () => {
  server = await serveHttp(['--token', TOKEN]);
});

const failureOf = (call: Promise<unknown>) => call.then(() => expect.unreachable()).catch((error: unknown) => error);

it('logs every kind, linked by receipts or ids', async () => {
  const halo = createClient({ url: new URL(server.url).origin, token: TOKEN, agent: 'ada', session: 'mon' });
  const seen = await halo.observe({ summary: 'A flight at 07:00.' });
  const sent = await halo.act({ summary: 'Offered a taxi.', trigger: 'self', uses: [seen] });
  const reply = await halo.outcome({ summary: 'Declined.', about: sent, uses: [sent.id] });
  const kept = await halo.remember({ summary: 'Takes the train.', uses: [reply] });
  const rule = await halo.revise({
    summary: 'No taxis.',
    target: 'travel rule',
    made_by: 'agent',
    governance: 'approved',
    uses: [reply],
  });
  const found = await halo.recall({ summary: 'Takes the train.', uses: [kept], session: 'tue' });
  const last = await halo.act({ summary: 'Gave train times.', trigger: 'self', uses: [found, rule], session: 'tue' });

  expectTypeOf(last).toEqualTypeOf<Receipt>();
  expect([seen, last]).toMatchObject([{ agent: 'ada', session: 'mon' }, { session: 'tue' }]);
  expect(outline(await stored(server.db)).join(', ')).toBe(
    'e1 observe, e2 act e1, e3 outcome e2, e4 remember e3, e5 revise e3, e6 recall e4, e7 act e6 e5',
  );
  expect((await ask(`${server.url}/report?agent=ada&format=json`)).json.level).toBe(5);
  type Checked = { [Name in Kind]: z.input<(typeof EVENT_SCHEMAS)[Name]> };
  type Unlinked<Fields extends Record<Kind, object>> = { [Name in Kind]: Omit<Fields[Name], 'uses' | 'about'> };
  expectTypeOf<Unlinked<EventFields>>().toEqualTypeOf<Unlinked<Checked>>();
});

it("throws the server's fix, and names a wrong token without showing it", async () => {
  const halo = createClient({ url: `${server.url}/`, token: TOKEN });
  const refused = await failureOf(halo.recall({ summary: 'A note.', uses: ['e999'] }));
  expect(refused).toBeInstanceOf(HaloError);
  expect(refused).toMatchObject({ status: 400, message: expect.stringContaining('Log that step first') });

  const stranger = createClient({ url: new URL(server.url).origin, token: 'open-barley' });
  const unknown = await failureOf(stranger.observe({ summary: 'Rain.' }));
  expect(unknown).toMatchObject({ status: 404, message: expect.stringContaining('Check the address and the token') });
  expect(inspect(unknown)).not.toContain('barley');
});

it('hands failures to onError, and goes on without the lost step', async () => {
  const errors: HaloError[] = [];
  const halo = createClient({ url: server.url, agent: 'calm', onError: (error) => errors.push(error) });
  const lost = await halo.act({ summary: ' ', trigger: 'self' });
  expectTypeOf(lost).toEqualTypeOf<Receipt | undefined>();
  expect([lost, await halo.outcome({ summary: 'Thanks.', about: lost })]).toEqual([undefined, undefined]);
  await halo.remember({ summary: 'Likes it.', uses: [lost] });
  expect(errors.map(({ message }) => message.split(' ')[0])).toEqual(['`summary`', '`about`']);
  expect(await stored(server.db, 'calm')).toMatchObject([{ kind: 'remember', uses: [] }]);
});

it.each<[string, number, RequestListener]>([
  ['did not answer within 50 ms', 50, () => {}],
  ['Cannot reach halo', 60_000, (request) => request.socket.destroy()],
  ['200 with no receipt', 60_000, (request, response) => response.end(`<p>${request.url}</p>`)],
  ['307 with no receipt', 60_000, (request, response) => response.writeHead(307, { location: request.url }).end()],
  ['No /[token]/events', 60_000, ({ url }, response) => response.writeHead(502).end(`{"error":"No ${url}"}`)],
])('says "%s" of a faulty server, without the token', async (message, timeoutMs, answer) => {
  const faulty = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => faulty.close().closeAllConnections());
  await once(faulty, 'listening');
  const url = `http://127.0.0.1:${(faulty.address() as AddressInfo).port}/${TOKEN}`;
  const error = await failureOf(createClient({ url, timeoutMs }).observe({ summary: 'Rain.' }));
  expect(error).toMatchObject({ name: 'HaloError', message: expect.stringContaining(message) });
  expect(inspect(error)).not.toContain(TOKEN);
});

it('refuses bad options at once', () => {
  expect(() => createClient({ url: `localhost:1/${TOKEN}`, onError() {} })).toThrow(/^Give `url`/);
  expect(() => createClient({ url: server.url, timeoutMs: 0 })).toThrow(/^Give `timeoutMs`/);
});
