import { setTimeout as sleep } from 'node:timers/promises';
import { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { InputError } from '../errors.ts';
import { openRedactor } from '../redact.ts';
import type { Endpoint } from './endpoint.ts';

const RETRIES = 4;
const LONGEST_WAIT_MS = 120_000;
const LONGEST_QUOTE = 200;
const PASSING_TYPES = ['overloaded_error', 'rate_limit_error', 'api_error', 'timeout_error'];

/** Ends one answer. Its message is ready for the user. */
export class Failure extends Error {}

/** A reply that began and did not end. */
export class BrokenStream extends Error {}

/** Text of a server or a model, made fit for one line of a message. */
export function quote(text: string, key?: string): string {
  const line = openRedactor({ values: key ? [key] : [] })
    .redact(text)
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ')
    .trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, '')}…` : line;
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof APIError ? error.status : undefined;
}

export function serverText(error: unknown): string {
  if (error instanceof APIError && typeof error.apiMessage === 'string') return error.apiMessage;
  return error instanceof Error ? error.message : String(error);
}

export function lacksRoute(error: unknown): boolean {
  return [404, 405, 501].includes(statusOf(error) ?? 0);
}

export function rejectsFormat(error: unknown): boolean {
  const invalid =
    [400, 422, 501].includes(statusOf(error) ?? 0) ||
    (error instanceof APIError && error.type === 'invalid_request_error');
  return invalid && /output_config|output.format|structured.output|json.schema|grammar/i.test(serverText(error));
}

/** A spend limit can come as a 429, which no waiting lifts. */
function isOutOfFunds({ status, type, errorCode }: APIError): boolean {
  return status === 402 || type === 'billing_error' || Boolean(errorCode?.endsWith('spend_limit_reached'));
}

/** Whether the same request may succeed later. */
export function isPassing(error: unknown): boolean {
  if (error instanceof BrokenStream || error instanceof APIConnectionError) return true;
  if (!(error instanceof APIError)) return false;
  if (isOutOfFunds(error)) return false;
  // Within a stream, the headers are those of a reply that began well.
  const told = error.status === undefined ? undefined : error.headers?.get('x-should-retry');
  if (told === 'true' || told === 'false') return told === 'true';
  // An error event within a stream has no status.
  if (error.status === undefined) return PASSING_TYPES.includes(error.type ?? 'api_error');
  return [408, 409, 429].includes(error.status) || (error.status >= 500 && error.status !== 501);
}

function askedWait(error: unknown): number | undefined {
  const headers: Headers | undefined = error instanceof APIError ? error.headers : undefined;
  const after = headers?.get('retry-after') ?? '';
  const waits = [Number.parseFloat(headers?.get('retry-after-ms') ?? ''), Number(after || Number.NaN) * 1000];
  return [...waits, Date.parse(after) - Date.now()].find((wait) => wait >= 0);
}

export interface Patience {
  pauseMs: number;
  retries?: number;
  when?: (error: unknown) => boolean;
  onProgress?: (stage: string) => void;
}

export async function retrying<Result>(attempt: () => Promise<Result>, patience: Patience): Promise<Result> {
  const { pauseMs, retries = RETRIES, when = isPassing } = patience;
  for (let tried = 0; ; tried++) {
    try {
      return await attempt();
    } catch (error) {
      const wait = askedWait(error) ?? pauseMs * 2 ** tried * (1 - Math.random() / 4);
      if (tried >= retries || !when(error) || wait > LONGEST_WAIT_MS) throw error;
      patience.onProgress?.(`Waiting ${Math.ceil(wait / 1000)} s to try the model's server again`);
      await sleep(wait);
    }
  }
}

/** One sentence for whatever went wrong. */
export function explain(error: unknown, { url, key, keyName }: Endpoint): string {
  if (error instanceof Failure || error instanceof InputError) return error.message;
  const said = quote(serverText(error), key);
  if (error instanceof BrokenStream) return `The reply broke off at every try (${said}); run again to resume.`;
  if (error instanceof APIConnectionError) {
    return `Cannot reach ${url} (${said}); check the network, the server and --base-url.`;
  }
  if (!(error instanceof APIError)) return `The request failed (${said}).`;
  const status: number = error.status ?? 0;
  if (isOutOfFunds(error)) return `The account is at its credit or spend limit (${said}); raise it and run again.`;
  if (status === 401 || status === 403) {
    return key
      ? `${url} refused ${keyName} (${said}); check the key and what it may use.`
      : `${url} wants a key (${said}); set ANTHROPIC_API_KEY.`;
  }
  if (status === 429 || error.type === 'rate_limit_error') {
    return `The rate limit did not lift (${said}); run again later to resume.`;
  }
  if (status === 529 || error.type === 'overloaded_error') {
    return `The server is overloaded (${said}); run again later to resume.`;
  }
  if (status >= 300 && status < 400) return `${url} redirects elsewhere; give the final address as --base-url.`;
  return `The server answered with ${status ? `HTTP ${status}` : 'an error'} (${said}).`;
}
