import { buffer } from 'node:stream/consumers';
import { fetch, type Response } from 'undici';
import { InputError, modelDispatcher, redact } from '../../core/index.ts';
import { dataOf, dig, isEventStream, parsed, wholeEvents } from './events.ts';
import { guardOf, type KeyGuard } from './key-guard.ts';
import { Refusal } from './refusal.ts';
import type { ModelRequest, Outcome, Sink, Source } from './types.ts';
import { errorIn, faultIn, tokensOf } from './usage.ts';

const MOST_MIB = 64;
const MOST_QUOTED = 300;
const RETURNED = ['content-type', 'retry-after', 'retry-after-ms', 'x-should-retry', 'request-id', 'x-request-id'];
/** A key also opens its account's files, stored chats and training jobs, which are not a play's to touch. */
const MODEL_CALL =
  /^(GET (\/v1\w*)?\/models(\/[\w.:@/-]+)?|POST (\/v1\w*)?(\/deployments\/[\w.-]+)?\/(messages(\/count_tokens)?|(chat\/)?completions|responses(\/(input_tokens|compact))?|embeddings|moderations|rerank|audio\/(speech|transcriptions|translations)|images\/(generations|edits|variations)|models\/[\w.-]+:\w+))$/;

export function upstreamSource(
  upstream: string,
  typedKey: string | undefined,
  hide: (text: string) => string = String,
): Source {
  const base = baseOf(upstream);
  const key = typedKey?.trim();
  // The error that fetch throws for such a header would quote the key.
  if (key && /[^\x21-\x7e]/.test(key)) {
    throw new InputError('There is a space or a stray character within the key in model.keyEnv. Copy it again.');
  }
  const secret = guardOf(key);
  // The time limit of a play is the only one.
  const dispatcher = modelDispatcher(base);

  async function answer(request: ModelRequest, _sample: number, sink: Sink, signal: AbortSignal): Promise<Outcome> {
    const { method, keyHeader } = request;
    if (key && request.kind !== 'chat' && !MODEL_CALL.test(`${method} ${request.path}`)) {
      throw new Refusal('request', `The key is for calls of a model alone, not for ${method} ${request.path}.`);
    }
    const headers = { ...request.headers };
    if (key) headers[keyHeader] = keyHeader === 'authorization' ? `Bearer ${key}` : key;
    const body = method === 'POST' ? request.body : undefined;
    let response: Response;
    try {
      response = await fetch(urlOf(base, request), { method, headers, body, signal, dispatcher, redirect: 'manual' });
    } catch (error) {
      if (signal.aborted) return { tokens: tokensOf(request, [], false), fault: 'No reply came.', broken: true };
      throw new Refusal('upstream', `No answer from the model at ${base}: ${secret.hide(causeOf(error))}.`);
    }
    if (response.status >= 300 && response.status < 400) {
      await response.body?.cancel();
      throw new Refusal('request', `${base} redirects, and the key goes nowhere else. Correct model.upstream.`);
    }
    const outcome = await relay(request, response, sink, secret);
    // A secret that is cut short could no longer be found.
    const fault = outcome.fault && hide(secret.hide(outcome.fault)).slice(0, 10 * MOST_QUOTED);
    return { ...outcome, fault: fault && redact(fault).replace(/\s+/g, ' ').slice(0, MOST_QUOTED) };
  }
  return { id: `upstream ${base}`, costs: true, answer };
}

function baseOf(upstream: string): string {
  const url = URL.canParse(upstream) ? new URL(upstream) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InputError('model.upstream must be a URL that starts with http:// or https://.');
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new InputError('model.upstream cannot hold a password, a query or a fragment. Name a key in model.keyEnv.');
  }
  return (url.origin + url.pathname).replace(/\/+$/, '');
}

/** Anthropic's and Google's SDKs add the version to the base URL. OpenAI's expects the version there, and it is not always `/v1`. */
function urlOf(base: string, { path, query, dialect }: ModelRequest): string {
  const isOpenai = dialect === 'openai' || dialect === 'responses';
  const hasVersion = isOpenai ? new URL(base).pathname !== '/' : /\/v1\w*$/.test(base);
  const version = isOpenai ? /^\/v1(?=\/)/ : /^\/v1\w*(?=\/)/;
  return base + (hasVersion ? path.replace(version, '') : path) + query;
}

async function relay(request: ModelRequest, response: Response, sink: Sink, secret: KeyGuard): Promise<Outcome> {
  const { status, ok } = response;
  const returned = [...response.headers].filter(([name]) => RETURNED.includes(name));
  const headers = Object.fromEntries(returned.map(([name, value]) => [name, secret.hide(value)]));
  const isStream = isEventStream(headers['content-type']);
  const parts: unknown[] = [];
  try {
    if (isStream) {
      sink.head({ status, headers });
      for await (const event of secret.guard(wholeEvents(limited(response)))) {
        parts.push(dataOf(event));
        sink.write(Buffer.from(event));
      }
    } else {
      // Latin-1 keeps every byte of a body that is not text.
      const body = Buffer.from(secret.hide((await buffer(limited(response))).toString('latin1')), 'latin1');
      parts.push(parsed(body.toString()));
      sink.head({ status, headers });
      sink.write(body);
    }
  } catch (error) {
    const tokens = ok ? tokensOf(request, parts, false) : 0;
    return { tokens, fault: `The model's reply broke off: ${causeOf(error)}.`, broken: true };
  }
  if (!ok) {
    const said = errorIn(parts[0]) ?? (typeof parts[0] === 'string' ? parts[0] : JSON.stringify(parts[0] ?? ''));
    return { tokens: 0, fault: `The model answered ${request.path} with status ${status}: ${said}` };
  }
  const fault = faultIn(request, parts, isStream);
  return { tokens: tokensOf(request, parts, !fault), fault };
}

async function* limited({ body }: Response): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_MIB * 2 ** 20) throw new Error(`it is larger than ${MOST_MIB} MiB`);
    yield chunk;
  }
}

function causeOf(error: unknown): string {
  return String(dig(error, 'cause', 'message') || dig(error, 'cause', 'code') || dig(error, 'message'));
}
