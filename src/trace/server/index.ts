import type { Readable, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { checkName } from '../event.ts';
import { type Forwarder, openForwarder } from '../forward/index.ts';
import { importOtlp } from '../import/index.ts';
import { openLedger } from '../ledger/index.ts';
import { tokenPath } from '../ledger/paths.ts';
import { type HttpOptions, planAccess } from './access.ts';
import { groupCommits } from './commits.ts';
import { listen } from './http.ts';
import type { Endpoint, Service } from './service.ts';
import { connectStdio } from './stdio.ts';
import { keptToken } from './token.ts';

export interface ServeOptions {
  transport: HttpOptions | { input: Readable; output: Writable };
  db?: string;
  /** For events that name none. */
  agent?: string;
  /** Files that add to the mappings of OpenTelemetry spans. */
  mappings?: string[];
  /** The command of an MCP server whose tools are passed through and recorded. */
  forward?: string[];
  /** What MCP clients are told. */
  version?: string;
  onWarning?: (message: string) => void;
}

/** Resolves once it takes requests. Closing it also ends the forwarded server and closes the ledger. */
export async function serve(options: ServeOptions): Promise<Endpoint> {
  const { agent, mappings, version = '0.0.0' } = options;
  checkName('--agent', agent ?? '');
  const connect = plan(options);
  const ledger = await openLedger(options.db, { create: true });
  let forwarder: Forwarder | undefined;
  const release = async (): Promise<void> => {
    await forwarder?.close();
    // Lets a waiting group of events commit.
    await setImmediate();
    ledger.close();
  };
  try {
    // A faulty mapping stops the start, rather than every export.
    if (mappings?.length) await importOtlp(ledger, { resourceSpans: [] }, { mappings });
    if (options.forward) forwarder = await openForwarder(options.forward, ledger);
    const warn = withoutRepeats(options.onWarning);
    const endpoint = await connect({ ledger, append: groupCommits(ledger), forwarder, agent, mappings, version, warn });
    let closing: Promise<void> | undefined;
    return { ...endpoint, close: () => (closing ??= endpoint.close().finally(release)) };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Refuses bad options before a ledger is created or a program started. */
function plan({ transport, db }: ServeOptions): (service: Service) => Endpoint | Promise<Endpoint> {
  if ('input' in transport) return (service) => connectStdio(service, transport.input, transport.output);
  const access = planAccess(transport);
  return (service) => {
    // Under the ledger's lock, so that two first starts agree on one token.
    const token = access.token ?? service.ledger.transaction(() => keptToken(tokenPath(db)));
    return listen(service, { ...access, token }, transport.port);
  };
}

/** A full disk fails every request in the same words. They are said once a minute. */
function withoutRepeats(warn: ServeOptions['onWarning']): Service['warn'] {
  let last = { message: '', at: 0 };
  return (message) => {
    if (message === last.message && Date.now() - last.at < 60_000) return;
    last = { message, at: Date.now() };
    warn?.(message);
  };
}
