import type { Kind, Receipt, TraceEvent } from './trace/index.ts';

export type { Receipt };

/** An earlier step, by its id or its receipt. `undefined` stands for one that was not logged. */
export type Step = string | { id: string } | undefined;

export interface CommonFields {
  /** What happened, in a sentence. */
  summary: string;
  /** The earlier steps that this one really used. */
  uses?: readonly Step[];
  agent?: string;
  session?: string;
}

export interface EventFields {
  observe: CommonFields;
  outcome: CommonFields & { about: Step };
  remember: CommonFields;
  recall: CommonFields;
  act: CommonFields & Required<Pick<TraceEvent, 'trigger'>> & Pick<TraceEvent, 'form'>;
  revise: CommonFields & Required<Pick<TraceEvent, 'target' | 'made_by' | 'governance'>>;
}

export type Client<Result = Receipt> = { [Name in Kind]: (event: EventFields[Name]) => Promise<Result> };

export interface ClientOptions {
  /** The address that `halo serve --http` prints. */
  url: string;
  /** Not needed if `url` ends in it. For this machine, the default is the one that `halo serve --http` takes. */
  token?: string;
  /** For events that name none. */
  agent?: string;
  session?: string;
  /** For each event. The default is 5,000. */
  timeoutMs?: number;
  /** Takes each failure in place of the caller, whose call then gives `undefined`. */
  onError?: (error: HaloError) => void;
}

export class HaloError extends Error {
  override name = 'HaloError';
  /** The HTTP status. With none there was no answer, and the event may or may not be stored. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

/** Logs an agent's steps to `halo serve --http`. A bad `url` or `timeoutMs` throws at once, even with `onError`. */
export function createClient(options: ClientOptions & { onError?: undefined }): Client;
export function createClient(options: ClientOptions): Client<Receipt | undefined>;
export function createClient(options: ClientOptions): Client<Receipt | undefined> {
  const { timeoutMs = 5000, onError } = options;
  const base = baseOf(options);
  if (!Number.isInteger(timeoutMs) || timeoutMs < 1 || timeoutMs >= 2 ** 31) {
    throw new HaloError('Give `timeoutMs` as a whole number of milliseconds, such as 5000.');
  }
  const method = (kind: Kind) => async (event: CommonFields) => {
    try {
      const body = bodyOf(kind, event, options);
      return await post(await withOwnToken(base), body, timeoutMs);
    } catch (error) {
      const failure = error instanceof HaloError ? error : new HaloError(`The event cannot be sent (${error}).`);
      if (!onError) throw failure;
      onError(failure);
      return undefined;
    }
  };
  return {
    observe: method('observe'),
    outcome: method('outcome'),
    remember: method('remember'),
    recall: method('recall'),
    act: method('act'),
    revise: method('revise'),
  };
}

const LOOPBACK = /^http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

interface Base {
  origin: string;
  /** The parts of the path. The last is the token. */
  parts: string[];
}

function baseOf({ url, token }: ClientOptions): Base {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) {
    throw new HaloError('Give `url` as the address that `halo serve --http` prints, such as http://127.0.0.1:8765.');
  }
  const parts = address.pathname.split('/').filter(Boolean);
  if (token && parts.at(-1) !== token) parts.push(encodeURIComponent(token));
  return { origin: address.origin, parts };
}

/** Looked up for each event, since the server may first start after the agent. No other machine is sent this token. */
async function withOwnToken(base: Base): Promise<Base> {
  if (base.parts.length > 0 || !LOOPBACK.test(base.origin)) return base;
  const { readFile } = await import('node:fs/promises');
  const { tokenPath } = await import('./trace/index.ts');
  const token = process.env.HALO_TOKEN || (await readFile(tokenPath(undefined), 'utf8').catch(() => '')).trim();
  return token ? { ...base, parts: [encodeURIComponent(token)] } : base;
}

function bodyOf(kind: Kind, event: CommonFields & { about?: Step }, defaults: ClientOptions): string {
  const idOf = (step: Step): unknown => (typeof step === 'object' ? (step?.id ?? step) : step);
  return JSON.stringify({
    ...event,
    kind,
    agent: event.agent ?? defaults.agent,
    session: event.session ?? defaults.session,
    uses: event.uses?.filter((step) => step !== undefined).map(idOf),
    about: idOf(event.about),
  });
}

async function post({ origin, parts }: Base, body: string, timeoutMs: number): Promise<Receipt> {
  const signal = AbortSignal.timeout(timeoutMs);
  let response: Response;
  let text: string;
  try {
    const headers = { 'content-type': 'application/json' };
    const url = [origin, ...parts, 'events'].join('/');
    response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    text = await response.text();
  } catch (error) {
    if (signal.aborted) throw new HaloError(`halo at ${origin} did not answer within ${timeoutMs} ms.`);
    // Only the code is kept, since the error itself can hold the address and so the token.
    const code = (error as { cause?: { code?: string } }).cause?.code ?? 'no connection';
    throw new HaloError(`Cannot reach halo at ${origin} (${code}). Start it with \`halo serve --http\`.`);
  }
  const { status } = response;
  const answer = parse(text);
  if (status === 201 && typeof answer?.id === 'string') return answer as Receipt;
  if (status === 404 || typeof answer?.error !== 'string') {
    throw new HaloError(`${origin} answered ${status} with no receipt. Check the address and the token.`, status);
  }
  // A proxy may quote the path.
  const token = parts.at(-1);
  throw new HaloError(token ? answer.error.replaceAll(token, '[token]') : answer.error, status);
}

function parse(text: string): (Partial<Receipt> & { error?: unknown }) | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
