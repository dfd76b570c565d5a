import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { newSessionLabel } from '../sessions.ts';
import { BODY_LIMITS, readJson } from './body.ts';
import { createMcpServer } from './mcp.ts';
import { explainFault, type Service } from './service.ts';

const MOST_SESSIONS = 256;
const IDLE_MS = 24 * 60 * 60 * 1000;

interface Session {
  transport: WebStandardStreamableHTTPServerTransport;
  idle: NodeJS.Timeout;
}

interface McpRoute {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

/** Serves the revisions up to 2025-11-25, which have sessions, and the later ones, which have none. */
export function openMcpRoute(service: Service): McpRoute {
  // Without sessions nothing shows where a connection ends. A label for each request or socket would pass one
  // conversation off as memory across sessions, so these clients share one for as long as the server runs.
  const shared = newSessionLabel();
  const modern = createMcpHandler(() => createMcpServer(service, shared), { legacy: 'reject' });
  /** The one used longest ago comes first. */
  const sessions = new Map<string, Session>();

  async function end(id: string): Promise<void> {
    const session = sessions.get(id);
    sessions.delete(id);
    clearTimeout(session?.idle);
    await session?.transport.close();
  }

  async function begin(request: Request, parsedBody: unknown): Promise<Response> {
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessionclosed: end,
      async onsessioninitialized(id) {
        sessions.set(id, { transport, idle: setTimeout(end, IDLE_MS, id).unref() });
        const [oldest] = sessions.keys();
        if (oldest && sessions.size > MOST_SESSIONS) await end(oldest);
      },
    });
    await createMcpServer(service, newSessionLabel()).connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }

  async function fetch(request: Request, { parsedBody }: { parsedBody?: unknown } = {}): Promise<Response> {
    if (!(await isLegacyRequest(request, parsedBody))) return modern.fetch(request, { parsedBody });
    if (isInitializeRequest(parsedBody)) return begin(request, parsedBody);
    const id = request.headers.get('mcp-session-id');
    if (!id) return rpcError(400, -32000, 'Send initialize first, then its Mcp-Session-Id with every request.');
    const session = sessions.get(id);
    if (!session) return rpcError(404, -32001, 'This session has ended. Send initialize again.');
    sessions.delete(id);
    sessions.set(id, session);
    session.idle.refresh();
    return session.transport.handleRequest(request, { parsedBody });
  }

  const handler = toNodeHandler({ fetch }, { onerror: (error) => explainFault(service, error) });
  return {
    async handle(request, response) {
      const body = request.method === 'POST' ? await readJson(request, BODY_LIMITS.mcp) : undefined;
      await handler(request, response, body);
    },
    async close() {
      await Promise.all([modern.close(), ...[...sessions.keys()].map(end)]);
    },
  };
}

function rpcError(status: number, code: number, message: string): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code, message } }, { status });
}
