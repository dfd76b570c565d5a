import { PassThrough, type Readable, type Writable } from 'node:stream';
import { isJSONRPCRequest, type JSONRPCMessage } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { newSessionLabel } from '../sessions.ts';
import { createMcpServer } from './mcp.ts';
import type { Endpoint, Service } from './service.ts';

/** How long open requests may take once the input has ended. */
const GRACE_MS = 2000;
const NO_MESSAGE = 'skipped a line that is no JSON-RPC message. To log plain JSON events, use --http.';

export function connectStdio(service: Service, input: Readable, output: Writable): Endpoint {
  // The SDK drops its open requests at the end of the input, so it is not shown that end: a script that pipes in its
  // requests still gets the answers.
  const lines = input.pipe(new PassThrough(), { end: false });
  const transport = new StdioServerTransport(lines, output);
  // The SDK adds a listener for each answer that waits on a slow reader, which Node would report as a leak.
  output.setMaxListeners(0);
  const session = newSessionLabel();
  const handle = serveStdio(() => createMcpServer(service, session), {
    transport,
    onerror: (error) => service.warn(`MCP: ${error.name === 'ZodError' ? NO_MESSAGE : error.message}`),
  });

  const ended = new Promise<void>((resolve) => {
    const open = new Set<unknown>();
    let deadline: NodeJS.Timeout | undefined;
    const endIfAnswered = (): void => {
      if (deadline && open.size === 0) resolve();
    };
    const { onmessage, onclose } = transport;
    const send = transport.send.bind(transport);
    transport.onmessage = (message) => {
      if (isJSONRPCRequest(message)) open.add(message.id);
      onmessage?.(message);
    };
    transport.send = async (message: JSONRPCMessage) => {
      await send(message);
      if (!('method' in message)) open.delete(message.id);
      endIfAnswered();
    };
    transport.onclose = () => {
      clearTimeout(deadline);
      onclose?.();
      resolve();
    };
    input.once('error', () => resolve());
    input.once('end', () => {
      // The SDK reads no last line that lacks its newline.
      lines.write('\n');
      deadline = setTimeout(resolve, GRACE_MS);
      setImmediate(endIfAnswered);
    });
  });

  return {
    ended,
    async close() {
      input.destroy();
      await handle.close();
    },
  };
}
