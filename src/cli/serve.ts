import { type Command, InvalidArgumentError } from 'commander';
import { InputError, SIGNALS } from '../core/index.ts';
import { collect } from './options.ts';
import { warn } from './terminal.ts';

interface Flags {
  http?: boolean;
  host?: string;
  port?: number;
  publicHost?: string;
  token?: string;
  db?: string;
  agent?: string;
  mapping?: string[];
  forward?: boolean;
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('record what a running agent does, as an MCP server on stdio or over HTTP')
    .argument('[command...]', 'after --forward --, the command of an MCP server')
    .option('--http', 'listen for MCP, plain HTTP and OpenTelemetry, instead of using stdio')
    .option('--host <address>', 'listen here; beyond loopback this needs a token (default: 127.0.0.1)')
    .option('--port <port>', 'listen on this port, or with 0 on any free one (default: 8765)', parsePort)
    .option('--public-host <name>', "also answer to this name, such as a tunnel's, under a token")
    .option('--token <token>', 'every route is under /<token>/ (default: $HALO_TOKEN, else kept in <ledger>.token)')
    .option('--db <file>', 'the ledger (default: $HALO_LEDGER, else ~/.halo/ledger.sqlite)')
    .option('--agent <name>', "the agent of events that name none (default: the MCP client's name)", parseName)
    .option('--mapping <file>', 'add mappings for OpenTelemetry spans from this file (repeatable)', collect)
    .option('--forward', 'pass tool calls on to the MCP server whose command follows --, and record them')
    .action((command: string[], flags: Flags) => run(command, flags, program.version()));
}

async function run(command: string[], flags: Flags, version?: string): Promise<void> {
  check(command, flags);
  const { host, port, publicHost, token = process.env.HALO_TOKEN || undefined } = flags;
  // Other users can read the arguments of a process, and its title takes their place.
  if (flags.token) process.title = 'halo serve';
  // Heard from the start, so that an early signal leaves no forwarded server behind. A second one ends halo at once.
  const signalled = new Promise<void>((resolve) => {
    for (const signal of SIGNALS) process.once(signal, () => resolve());
  });
  const { serve } = await import('../trace/index.ts');
  const server = await serve({
    transport: flags.http ? { host, port, publicHost, token } : { input: process.stdin, output: process.stdout },
    db: flags.db,
    agent: flags.agent,
    mappings: flags.mapping,
    forward: flags.forward ? command : undefined,
    version,
    onWarning: warn,
  });
  if (server.url) {
    const remote = server.publicUrl ? `Public MCP address: ${server.publicUrl}/mcp\n` : '';
    process.stdout.write(`Listening on ${server.url}\nMCP address: ${server.url}/mcp\n${remote}`);
  } else if (process.stdin.isTTY) warn('waiting for an MCP client on stdin. For an address, add --http.');
  await Promise.race([signalled, server.ended]);
  await server.close();
}

function check(command: string[], { http, host, port, publicHost, token, mapping, forward }: Flags): void {
  if (Boolean(forward) !== command.length > 0) {
    throw new InputError('Give --forward and a command together: halo serve --forward -- <MCP server command>.');
  }
  const given = Object.entries({ host, port, 'public-host': publicHost, token, mapping });
  const [needsHttp] = given.find(([, value]) => value !== undefined) ?? [];
  if (needsHttp && !http) throw new InputError(`--${needsHttp} has no effect on stdio. Add --http.`);
}

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(value);
}

function parseName(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError('Give a name that is not blank.');
  return value.trim();
}
