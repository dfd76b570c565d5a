import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../../core/index.ts';
import { EventError } from '../errors.ts';
import { type Access, admit } from './access.ts';
import { send } from './answer.ts';
import { openMcpRoute } from './mcp-http.ts';
import { refuseOtlp } from './otlp.ts';
import { Refusal } from './refusal.ts';
import { ROUTES } from './routes.ts';
import { type Endpoint, explainFault, type Service } from './service.ts';

/** How long requests that are under way may take once the server is told to stop. */
const GRACE_MS = 1000;

export async function listen(service: Service, access: Access, port = 8765): Promise<Endpoint> {
  const mcp = openMcpRoute(service);

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [target = '', ...query] = (request.url ?? '').split('?');
    const path = admit(access, request, target).replace(/\/$/, '');
    if (path === '/mcp') return mcp.handle(request, response);
    const methods = path.startsWith('/') ? ROUTES[path] : undefined;
    if (!methods) throw new Refusal(404, `Not found. The routes are /mcp, ${Object.keys(ROUTES).join(', ')}.`);
    const route = methods[request.method === 'HEAD' ? 'GET' : (request.method ?? '')];
    if (!route) {
      response.setHeader('allow', Object.keys(methods).join(', '));
      throw new Refusal(405, `Use ${Object.keys(methods).join(' or ')} for ${path}.`);
    }
    send(response, await route(service, request, new URLSearchParams(query.join('?'))));
  }

  const server = createServer({ requestTimeout: 60_000 }, (request, response) => {
    handle(request, response)
      .catch(async (error: unknown) => {
        const refusal = asRefusal(service, error);
        const plain = { status: refusal.status, json: { error: refusal.message } };
        send(response, request.url?.includes('/v1/traces') ? await refuseOtlp(request, refusal) : plain);
      })
      // An answer has begun already, or none can be made.
      .catch(() => response.destroy());
  });
  // Longer than clients and tunnels keep an idle connection, so that none sends into one that is being closed.
  server.keepAliveTimeout = 95_000;
  try {
    await once(server.listen(port, access.host), 'listening');
  } catch (error) {
    await mcp.close();
    throw cannotListen(error as NodeJS.ErrnoException, `${access.host} port ${port}`);
  }
  server.on('error', (error) => service.warn(error.message));

  const prefix = `/${access.token}`;
  return {
    url: `http://${access.localName}:${(server.address() as AddressInfo).port}${prefix}`,
    publicUrl: access.publicUrl && `${access.publicUrl.origin}${prefix}`,
    ended: new Promise((resolve) => server.once('close', resolve)),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await closed;
      clearTimeout(deadline);
      await mcp.close();
    },
  };
}

function asRefusal(service: Service, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof EventError) return new Refusal(400, error.message);
  return new Refusal(error instanceof InputError ? 503 : 500, explainFault(service, error));
}

function cannotListen({ code }: NodeJS.ErrnoException, where: string): InputError {
  const causes: Record<string, string> = {
    EADDRINUSE: 'the port is in use. Stop the program that has it, or choose another with --port',
    EACCES: 'permission denied. Choose a port above 1023 with --port',
  };
  const cause = causes[code ?? ''] ?? `${code}. Give --host an address of this machine`;
  return new InputError(`Cannot listen on ${where}: ${cause}.`);
}
