import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { digestParts } from '../../core/index.ts';
import { applyCuts } from './cut.ts';
import { canonical, field, locate, type Node } from './json.ts';
import { conversationOf, promptOf, toolNames } from './prompt.ts';
import { Refusal } from './refusal.ts';
import type { Dialect, LaneOptions, ModelRequest } from './types.ts';

/** These can change a reply, so they count toward the identity of a request. */
const MEANINGFUL = ['anthropic-version', 'anthropic-beta', 'openai-beta'];
const FORWARDED = [...MEANINGFUL, 'content-type', 'accept', 'user-agent'];
const KEY_HEADERS = ['x-api-key', 'authorization', 'api-key', 'x-goog-api-key'];
const OWN_KEY_HEADER = {
  anthropic: 'x-api-key',
  openai: 'authorization',
  responses: 'authorization',
  google: 'x-goog-api-key',
};
/** Fields by which a request draws on text that the provider keeps. */
const KEPT_ELSEWHERE = ['previous_response_id', 'conversation', 'prompt', 'cachedContent'];
const RESPONSES = /^(\/v1)?\/responses$/;
const GEMINI = /^\/v1\w*\/models\/[\w.-]+:(\w+)$/;
/** Text sent here is no prompt, so a cut has nothing to remove from it. */
const PROMPTLESS =
  /\/(embeddings|moderations|rerank|audio\/(speech|transcriptions|translations))$|:(embedContent|batchEmbedContents)$/;

export function readRequest(incoming: IncomingMessage, received: Buffer, cuts: LaneOptions['cuts']) {
  const { method = '', url = '' } = incoming;
  if (!['GET', 'POST'].includes(method) || !url.startsWith('/')) {
    throw new Refusal('request', 'The model proxy takes only GET and POST, with a path.');
  }
  if ((incoming.headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw new Refusal('request', 'The model proxy cannot read a compressed request. Turn compression off.');
  }
  const address = new URL(`http://proxy${url}`);
  const path = pathOf(address);
  const dialect = dialectOf(path, incoming);
  // Google would take the dummy key of the query in place of the real one.
  if (dialect === 'google' && address.searchParams.has('key')) address.searchParams.delete('key');
  const query = address.search;
  const headers = Object.fromEntries(
    FORWARDED.flatMap((name) => (name in incoming.headers ? [[name, String(incoming.headers[name])]] : [])),
  );

  let body = received;
  let text = isUtf8(body) ? body.toString() : '';
  let json = locate(text);
  let fired = new Set<string>();
  const kind = method === 'POST' ? kindOf(path, address, json) : 'opaque';
  if (kind === 'opaque') {
    if (body.length && !PROMPTLESS.test(path)) refuseUncut(cuts, path, json && canonical(json, text));
  } else if (!json || !(dialect === 'responses' || conversationOf(json)?.items)) {
    throw new Refusal('request', `The body sent to ${path} is not JSON with a list of messages.`);
  } else {
    const kept = KEPT_ELSEWHERE.map((name) => field(json, name)).filter((node) => node?.string || node?.fields);
    if (kept.length) {
      refuseUncut(
        cuts,
        `text that the provider keeps for ${path}`,
        kept.map((node) => node && canonical(node, text)).join(),
      );
    }
    ({ text, fired } = applyCuts(text, json, dialect, cuts));
    if (fired.size) [body, json] = [Buffer.from(text), locate(text)];
  }

  const content = json ? canonical(json, text) : withoutBoundary(body, headers['content-type']);
  const request: ModelRequest = {
    method,
    path,
    query,
    dialect,
    kind,
    metered: method === 'POST' && kind !== 'count',
    headers,
    keyHeader: KEY_HEADERS.find((name) => name in incoming.headers) ?? OWN_KEY_HEADER[dialect],
    body,
    identity: digestParts([method, path, query, ...MEANINGFUL.map((name) => headers[name] ?? ''), content]),
    chat: json && kind !== 'opaque' ? chatOf(json, text, path) : undefined,
  };
  return { request, fired };
}

/** Anthropic's SDK adds `/v1` to ANTHROPIC_BASE_URL, and Vercel's expects it there. */
function pathOf({ pathname }: URL): string {
  const path = pathname.replace(/\/{2,}/g, '/').replace(/(.)\/$/, '$1');
  return /^\/messages(\/count_tokens)?$/.test(path) ? `/v1${path}` : path;
}

function dialectOf(path: string, { headers }: IncomingMessage): Dialect {
  if (path.endsWith('/chat/completions')) return 'openai';
  if (path.startsWith('/v1/messages') || 'anthropic-version' in headers) return 'anthropic';
  if (RESPONSES.test(path)) return 'responses';
  return GEMINI.test(path) || 'x-goog-api-key' in headers ? 'google' : 'openai';
}

function kindOf(path: string, { searchParams }: URL, json: Node | undefined): ModelRequest['kind'] {
  if (path === '/v1/messages/count_tokens') return 'count';
  if (RESPONSES.test(path) && field(json, 'input')) return 'chat';
  const action = GEMINI.exec(path)?.[1];
  // Without `alt`, Gemini streams one JSON list, which none of its SDKs asks for.
  const isEvents = action === 'streamGenerateContent' && searchParams.get('alt') === 'sse';
  if (action === 'generateContent' || isEvents) return 'chat';
  return path === '/v1/messages' || path.endsWith('/chat/completions') ? 'chat' : 'opaque';
}

function chatOf(json: Node, text: string, path: string): ModelRequest['chat'] {
  const literal = (node: Node | undefined): string => (node ? text.slice(node.start, node.end) : '');
  return {
    prompt: promptOf(json),
    tools: toolNames(json),
    model: field(json, 'model')?.string ?? '',
    stream: literal(field(json, 'stream')) === 'true' || path.endsWith(':streamGenerateContent'),
    streamUsage: literal(field(field(json, 'stream_options'), 'include_usage')) === 'true',
    choices: Math.min(Math.max(Number.parseInt(literal(field(json, 'n')), 10) || 1, 1), 128),
  };
}

/** To send the request on whole would pass off the original as the cut arm. */
function refuseUncut(cuts: LaneOptions['cuts'], target: string, json: string | undefined): void {
  const cut = cuts.find(
    ({ removal }) => 'history' in removal || !json || json.includes(JSON.stringify(removal.from).slice(1, -1)),
  );
  if (!cut) return;
  throw new Refusal('fatal', `The cut "${cut.name}" cannot be applied to ${target}. Cut with a patch.`);
}

/** A client draws a new boundary for each upload. */
function withoutBoundary(body: Buffer, contentType = ''): string {
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(contentType)?.[1];
  return boundary ? body.toString('latin1').replaceAll(boundary, '') : body.toString('latin1');
}
