import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** A name that no resolver knows, so only the proxy can reach it. */
export const BEHIND_PROXY = 'http://model.invalid';

/** A web proxy that takes every request to `target`. `variables` name it, and void the developer's own. */
export async function forwardProxy(target: string) {
  const asked: string[] = [];
  const server = createServer((incoming, response) => {
    const { url = '', method, headers } = incoming;
    asked.push(`${method ?? ''} ${url}`);
    const { pathname, search } = new URL(url);
    const onward = request(target + pathname + search, { method, headers: { ...headers, host: new URL(target).host } });
    onward.on('response', (reply) =>
      pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers), () => {}),
    );
    pipeline(incoming, onward, (error) => error && response.destroy());
  });
  server.on('connect', ({ url }, socket) => {
    asked.push(`CONNECT ${url}`);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const variables = Object.fromEntries(
    Object.entries({ http_proxy: url, https_proxy: url, no_proxy: '' }).flatMap(([name, value]) =>
      [name, name.toUpperCase()].map((spelling) => [spelling, value]),
    ),
  );
  return { asked, variables };
}
