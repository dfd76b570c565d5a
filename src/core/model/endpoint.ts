import Anthropic from '@anthropic-ai/sdk';
import { fetch, type RequestInit } from 'undici';
import { InputError } from '../errors.ts';
import { modelDispatcher } from './dispatcher.ts';
import { keyVariable } from './key.ts';
import type { ClientOptions } from './types.ts';

const ANTHROPIC = 'https://api.anthropic.com';
/** Anthropic sends pings. A local server says nothing while it loads a model, serves others or reads the prompt. */
const SILENCE = { anthropic: 300, other: 3600 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Endpoint {
  api: Anthropic;
  url: string;
  isAnthropic: boolean;
  key: string | undefined;
  /** Where the key came from, in words for a message. */
  keyName: string;
  /** The longest wait for a reply to begin, and for each further piece of it. */
  silenceMs: number;
}

/** Left alone, the SDK reads profiles and identity tokens from disk, and would send them to any base URL. */
class KeyOnly extends Anthropic {
  protected override _shouldResolveDefaultCredentials(): boolean {
    return false;
  }
}

export function openEndpoint(options: ClientOptions): Endpoint {
  const url = options.baseUrl
    ? baseUrl(options.baseUrl, '--base-url')
    : baseUrl(process.env.ANTHROPIC_BASE_URL?.trim() || ANTHROPIC, 'ANTHROPIC_BASE_URL');
  const isAnthropic = url === ANTHROPIC;
  const variable = keyVariable();
  const key = (options.apiKey ?? process.env[variable])?.trim() || undefined;
  const keyName = options.apiKey === undefined ? `the key in ${variable}` : 'the API key';
  if (!key && isAnthropic) {
    throw new InputError('No API key is set. Set ANTHROPIC_API_KEY, or name a local server with --base-url.');
  }
  // The error that fetch throws for such a header would quote the key.
  if (key && /[^\x21-\x7e]/.test(key)) {
    throw new InputError(`There is a space or a stray character within ${keyName}. Copy the key again.`);
  }
  const isToken = options.apiKey === undefined && variable === 'ANTHROPIC_AUTH_TOKEN';
  // The SDK adds the headers of this variable by itself, and wants to be told if a request has no credential.
  const hasCredential = key || /^\s*authorization\s*:/im.test(process.env.ANTHROPIC_CUSTOM_HEADERS ?? '');
  const silence = options.maxSilence ?? SILENCE[isAnthropic ? 'anthropic' : 'other'];
  const silenceMs = Math.min(Math.ceil(silence * 1000), LONGEST_TIMER_MS);
  const api = new KeyOnly({
    baseURL: url,
    apiKey: isToken ? null : (key ?? null),
    authToken: isToken ? (key ?? null) : null,
    defaultHeaders: hasCredential ? {} : { authorization: null },
    // A retry that the SDK made by itself would escape the budget.
    maxRetries: 0,
    streamIdleTimeout: silenceMs,
    logLevel: 'off',
    openTelemetry: false,
    fetch: fetchOnlyFrom(url),
  });
  return { api, url, isAnthropic, key, keyName, silenceMs };
}

function baseUrl(typed: string, name: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InputError(`${name} must be a URL that starts with http:// or https://, such as http://localhost:8080.`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new InputError(`${name} cannot hold a password, a query or a fragment. Put a key in ANTHROPIC_API_KEY.`);
  }
  const whole = (url.origin + url.pathname).replace(/\/+$/, '');
  const suffix = /\/v1(\/messages)?$/.exec(url.pathname.replace(/\/+$/, ''))?.[0];
  if (suffix) {
    throw new InputError(`${name} must not end in ${suffix}, which halo adds. Use ${whole.slice(0, -suffix.length)}.`);
  }
  return whole;
}

/** The key and the audited text go to the named server alone: not after a redirect, nor to a batch's `results_url`. */
function fetchOnlyFrom(base: string): typeof globalThis.fetch {
  const dispatcher = modelDispatcher(base);
  // Node's own fetch may be of another version than the dispatcher.
  const send = (url: string, init: unknown): Promise<Response> =>
    fetch(url, { ...(init as RequestInit), dispatcher, redirect: 'manual' }) as Promise<unknown> as Promise<Response>;
  return (input, init) => {
    const url = input instanceof Request ? input.url : String(input);
    if (url.startsWith(`${base}/`)) return send(url, init);
    const results = /\/v1\/messages\/batches\/[^/]+\/results$/.exec(new URL(url).pathname)?.[0];
    if (results) return send(base + results, init);
    return Promise.reject(new Error(`the server pointed to another address, ${new URL(url).origin}`));
  };
}
