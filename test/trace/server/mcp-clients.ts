import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { type CallToolResult, Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterFile } from '../../support/after-file.ts';
import { MAIN, start } from '../../support/cli.ts';
import { project } from '../../support/project.ts';

const SMALL_SERVER = fileURLToPath(new URL('../forward-server.mjs', import.meta.url));

export const FORWARD = ['--forward', '--', process.execPath, SMALL_SERVER];
/** The first revision without sessions. */
export const NEWEST = '2026-07-28';

export function newLedger(): string {
  return join(project({}), 'ledger.sqlite');
}

function clientFor(revision: string, name: string): Client {
  const options =
    revision === NEWEST
      ? { versionNegotiation: { mode: { pin: revision } } }
      : { supportedProtocolVersions: [revision] };
  const client = new Client({ name, version: '1.0.0' }, options);
  afterFile(() => client.close());
  return client;
}

export async function overStdio(flags: string[], revision: string, name: string): Promise<Client> {
  const args = [MAIN, 'serve', ...flags];
  const client = clientFor(revision, name);
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  return client;
}

export async function overHttp(url: string, revision: string, name: string): Promise<Client> {
  const client = clientFor(revision, name);
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  return client;
}

export function startServe(flags: string[]) {
  const child = start(['serve', ...flags]);
  afterFile(() => child.kill());
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  return { child, ended };
}

export async function startHttp(flags: string[]) {
  const server = startServe(['--http', '--port', '0', ...flags]);
  for await (const line of createInterface(server.child.stdout)) {
    const [, url] = /^MCP address: (.+)/.exec(line) ?? [];
    if (url) return { ...server, url };
  }
  throw new Error(`halo serve did not start: ${(await server.ended).stderr}`);
}

export function textOf({ content }: CallToolResult): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

/** Calls one of halo's tools, and reads its reply as a model would: from the text. */
export async function ask(client: Client, tool: string, given: Record<string, unknown> = {}) {
  return JSON.parse(textOf(await client.callTool({ name: `halo_${tool}`, arguments: given })));
}
