import dns from 'node:dns';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { project } from '../support/project.ts';

type Handler = (response: ServerResponse, request: IncomingMessage) => unknown;
export type Routes = Record<string, string | Buffer | Handler>;

export const CLAIM = 'The assistant stores every conversation in long-term memory.';

/** Keeps a test file on loopback: no proxy, no real lookup, and a cache of its own. */
export function isolate(): void {
  beforeEach(() => {
    for (const name of Object.keys(process.env)) if (/proxy$/i.test(name)) vi.stubEnv(name, '');
    vi.stubEnv('XDG_CACHE_HOME', project({}));
    vi.spyOn(dns.promises, 'lookup').mockImplementation(async (host) => {
      if (host.startsWith('inner.')) return [{ address: '127.0.0.1', family: 4 }] as never;
      throw new Error('ENOTFOUND');
    });
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
}

export function page(text: string, links: string[] = [], head = ''): string {
  const nav = links.map((link) => `<a href="${link}">Link</a>`).join('');
  return `<!doctype html><html><head>${head}</head><body><nav>${nav}</nav><main><p>${text}</p></main></body></html>`;
}

export function redirect(location: string): Handler {
  return (response) => response.writeHead(302, { location }).end();
}

/** Serves these routes on loopback until the test ends. `*` answers the rest. */
export async function serve(routes: Routes): Promise<{ url: string; port: number; asked: string[] }> {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? '');
    const route = routes[request.url ?? ''] ?? routes['*'];
    if (typeof route === 'function') route(response, request);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, port, asked };
}
