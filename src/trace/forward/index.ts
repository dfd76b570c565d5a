import {
  type CallToolRequestParams,
  type CallToolResult,
  Client,
  type ListToolsResult,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { InputError, ownManifest } from '../../core/index.ts';
import { KINDS, type Ledger } from '../types.ts';
import { type Caller, recordCall, tellResult } from './record.ts';

const OWN_TOOLS = new Set([...KINDS, 'trace', 'report', 'guide'].map((name) => `halo_${name}`));
/** The longest delay that a timer takes. When to give up on a call is for its caller to say. */
const NO_TIMEOUT = 2 ** 31 - 1;

export interface Forwarder {
  /** All pages of the server's list, as it is now. */
  listTools(): Promise<ListToolsResult>;
  /** The server's result or error. A result gains only `_meta['halo/events']`, with the ids of its two events. */
  callTool(params: CallToolRequestParams, caller: Caller): Promise<CallToolResult>;
  close(): Promise<void>;
}

function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').replace(/\.$/, '');
}

async function connect(command: string, args: string[]): Promise<Client> {
  const client = new Client({ name: 'halo', version: ownManifest().version });
  // The token opens halo's own routes, which the server has no need of.
  const set = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined || name === 'HALO_TOKEN' ? [] : [[name, value]],
  );
  try {
    await client.connect(new StdioClientTransport({ command, args, env: Object.fromEntries(set), stderr: 'inherit' }));
    return client;
  } catch (error) {
    await client.close();
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new InputError(`${command}: no such command. Give its path, and no shell syntax.`);
    if (code === 'EACCES') throw new InputError(`${command}: cannot be run. Make it executable, or name what runs it.`);
    throw new InputError(`${command}: did not start as an MCP server on stdio (${causeOf(error)}). Try it alone.`);
  }
}

/** Starts an MCP server, and records each call that is passed to it. */
export async function openForwarder([command, ...args]: string[], ledger: Ledger): Promise<Forwarder> {
  if (!command) throw new InputError('--forward needs a command: halo serve --forward -- <MCP server command>.');
  const client = await connect(command, args);
  const ended = `${command}: the forwarded server has ended. See what it wrote to stderr, and start halo serve again.`;
  let alive = true;
  client.onclose = () => {
    alive = false;
  };

  let listed: ListToolsResult = { tools: [] };
  async function listTools(): Promise<ListToolsResult> {
    // Once the server has ended its tools stay listed, so that a call can say what happened.
    if (!alive || !client.getServerCapabilities()?.tools) return listed;
    const { tools } = await client.listTools(undefined, { cacheMode: 'bypass' });
    const clash = tools.find(({ name }) => OWN_TOOLS.has(name));
    if (clash) throw new InputError(`${command}: its tool ${clash.name} has the name of one of halo's. Rename it.`);
    listed = { tools };
    return listed;
  }

  async function callTool(params: CallToolRequestParams, caller: Caller): Promise<CallToolResult> {
    const { signal } = caller;
    signal?.throwIfAborted();
    if (!alive) throw new InputError(ended);
    const finish = recordCall(ledger, params, caller);
    try {
      // `client.callTool` would check the output against its schema, and that is for the caller to do.
      const result = await client.request({ method: 'tools/call', params }, { signal, timeout: NO_TIMEOUT });
      return { ...result, _meta: { ...result._meta, 'halo/events': finish(tellResult(result)) } };
    } catch (error) {
      const fault = alive ? error : new InputError(ended);
      finish(signal?.aborted ? 'was cancelled' : `failed: ${causeOf(fault)}`);
      throw fault;
    }
  }

  try {
    await listTools();
  } catch (error) {
    await client.close();
    if (error instanceof InputError) throw error;
    throw new InputError(`${command}: did not list its tools (${causeOf(error)}). Try it alone.`);
  }
  return { listTools, callTool, close: () => client.close() };
}
