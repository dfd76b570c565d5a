import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { openLedger } from '../../../src/trace/ledger/index.ts';
import type { TraceEvent } from '../../../src/trace/types.ts';
import { afterFile } from '../../support/after-file.ts';
import { start } from '../../support/cli.ts';
import { project } from '../../support/project.ts';

export interface Server {
  url: string;
  db: string;
  printed: { stdout: string; stderr: string };
  /** Gives the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export const newDb = () => join(project({}), 'ledger.sqlite');
export const serveArgs = (db: string) => ['serve', '--http', '--port', '0', '--db', db];

/** Starts the command on a free port. It ends with the test file at the latest. */
export function serveHttp(args: string[] = [], { db = newDb(), env = {} } = {}): Promise<Server> {
  return listening(start([...serveArgs(db), ...args], { env }), db);
}

export function listening(child: ChildProcessWithoutNullStreams, db: string): Promise<Server> {
  const closed = once(child, 'close');
  const stop: Server['stop'] = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await closed)[0];
  };
  afterFile(() => stop('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => {
    printed.stderr += chunk;
  });
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      printed.stdout += chunk;
      const url = /^Listening on (\S+)\n/.exec(printed.stdout)?.[1];
      if (url) resolve({ url, db, printed, stop });
    });
    closed.then(() => reject(new Error(`The server ended: ${printed.stderr}`)), reject);
  });
}

interface Ask {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** Not `fetch`, which would not send the `Host` that it is given. */
export async function ask(url: string, { body, method = body === undefined ? 'GET' : 'POST', headers }: Ask = {}) {
  const sent = request(url, { method, headers: { 'content-type': 'application/json', ...headers } }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const answer = await text(response);
  const json = answer && response.headers['content-type'] === 'application/json' ? JSON.parse(answer) : undefined;
  return { status: response.statusCode, headers: response.headers, text: answer, json };
}

export const post = (url: string, event: unknown) => ask(`${url}/events`, { body: JSON.stringify(event) });

export async function stored(db: string, agent?: string): Promise<TraceEvent[]> {
  const ledger = await openLedger(db, { create: false });
  try {
    return [...ledger.events({ agent })];
  } finally {
    ledger.close();
  }
}
