import {
  type CallToolRequestParams,
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  type Implementation,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  type Tool,
} from '@modelcontextprotocol/server';
import { InputError, readPrompt } from '../../core/index.ts';
import { EventError } from '../errors.ts';
import type { Caller } from '../forward/record.ts';
import { TOOLS } from './mcp-tools.ts';
import { DEFAULT_AGENT, explainFault, type Service } from './service.ts';

const INSTRUCTIONS = readPrompt('trace-instructions');

/** The SDK's `McpServer` would refuse bad arguments in its own words, before halo could give the fix. */
export function createMcpServer(service: Service, session: string): Server {
  const server = new Server(
    { name: 'halo', version: service.version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler('tools/list', async () => ({
    tools: [...[...TOOLS.values()].map(({ definition }) => definition), ...(await listForwarded(service))],
  }));
  server.setRequestHandler('tools/call', ({ params }, context) => {
    const agent = service.agent || clientName(server, context) || DEFAULT_AGENT;
    return call(service, params, { agent, session, signal: context.mcpReq.signal });
  });
  return server;
}

/** Up to 2025-11-25 a client names itself once. From 2026-07-28 it may do so in each request. */
function clientName(server: Server, { mcpReq }: ServerContext): string | undefined {
  const envelope = mcpReq.envelope as Record<string, Implementation | undefined> | undefined;
  return (envelope?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion())?.name.trim();
}

/** A fault of the forwarded server must not take halo's own tools away. */
async function listForwarded({ forwarder, warn }: Service): Promise<Tool[]> {
  try {
    return (await forwarder?.listTools())?.tools ?? [];
  } catch (error) {
    warn(`the forwarded server's tools are left out. ${error instanceof Error ? error.message : error}`);
    return [];
  }
}

async function call(service: Service, params: CallToolRequestParams, caller: Caller): Promise<CallToolResult> {
  const tool = TOOLS.get(params.name);
  if (!tool) return forward(service, params, caller);
  try {
    return resultOf(await tool.run(service, params.arguments ?? {}, caller));
  } catch (error) {
    return failure(error instanceof EventError ? error.message : explainFault(service, error));
  }
}

async function forward(service: Service, params: CallToolRequestParams, caller: Caller): Promise<CallToolResult> {
  // A slip in the name of one of halo's tools must not reach the other server, or be recorded as an action.
  const isSlip =
    params.name.startsWith('halo_') && !(await listForwarded(service)).some(({ name }) => name === params.name);
  if (!service.forwarder || isSlip) {
    const known = [...TOOLS.keys()].join(', ');
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no such tool. The tools are ${known}.`);
  }
  // Progress is not passed back, so the server is not asked for it.
  const { progressToken: _token, ...meta } = params._meta ?? {};
  const passed = { name: params.name, arguments: params.arguments, ...(params._meta && { _meta: meta }) };
  try {
    return await service.forwarder.callTool(passed, caller);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return failure(explainFault(service, error));
  }
}

function resultOf(answer: string | object): CallToolResult {
  if (typeof answer === 'string') return { content: [{ type: 'text', text: answer }] };
  return { ...resultOf(JSON.stringify(answer)), structuredContent: { ...answer } };
}

function failure(error: string): CallToolResult {
  return { ...resultOf({ error }), isError: true };
}
