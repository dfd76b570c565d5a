import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { digestParts } from '../../core/index.ts';
import { applyCuts } from './cut.ts';
import { canonical, field, locate, type Node } from './json.ts';
import { promptOf, toolNames } from './prompt.ts';
import { Refusal } from './refusal.ts';
import type { LaneOptions, ModelRequest } from './types.ts';

/** These can change a reply, so they count toward the identity of a request. */
const MEANINGFUL = ['anthropic-version', 'anthropic-beta', 'openai-beta'];
const FORWARDED = [...MEANINGFUL, 'content-type', 'accept', 'user-agent'];
const KEY_HEADERS = ['x-api-key', 'authorization', 'api-key'];
/** Text sent here is no prompt, so a cut has nothing to remove from it. */
const PROMPTLESS = /\/(embeddings|moderations|rerank|audio\/(speech|transcriptions|translations))$/;

export function readRequest(incoming: IncomingMessage, received: Buffer, cuts: LaneOptions['cuts']) {
  const { method = '', url = '' } = incoming;
  if (!['GET', 'POST'].includes(method) || !url.startsWith('/')) {
    throw new Refusal('request', 'The model proxy takes only GET and POST, with a path.');
  }
  if ((incoming.headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw new Refusal('request', 'The model proxy cannot read a compressed request. Turn compression off.');
  }
  const { pathname, search: query } = new URL(`http://proxy${url}`);
  const path = pathname.replace(/\/{2,}/g, '/').replace(/(.)\/$/, '$1');
  const kind = method === 'POST' ? kindOf(path) : 'opaque';
  const isAnthropic = path.startsWith('/v1/messages') || (kind === 'opaque' && 'anthropic-version' in incoming.headers);
  const dialect = isAnthropic ? 'anthropic' : 'openai';
  const headers = Object.fromEntries(
    FORWARDED.flatMap((name) => (name in incoming.headers ? [[name, String(incoming.headers[name])]] : [])),
  );

  let body = received;
  let text = isUtf8(body) ? body.toString() : '';
  let json = locate(text);
  let fired = new Set<string>();
  if (kind === 'opaque') {
    if (body.length && !PROMPTLESS.test(path)) refuseUncut(cuts, path, json && canonical(json, text));
  } else if (!json || !field(json, 'messages')?.items) {
    throw new Refusal('request', `The body sent to ${path} is not JSON with a list of messages.`);
  } else {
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
    keyHeader: KEY_HEADERS.find((name) => name in incoming.headers) ?? (isAnthropic ? 'x-api-key' : 'authorization'),
    body,
    identity: digestParts([method, path, query, ...MEANINGFUL.map((name) => headers[name] ?? ''), content]),
    chat: json && kind !== 'opaque' ? chatOf(json, text) : undefined,
  };
  return { request, fired };
}

function kindOf(path: string): ModelRequest['kind'] {
  if (path === '/v1/messages/count_tokens') return 'count';
  return path === '/v1/messages' || path.endsWith('/chat/completions') ? 'chat' : 'opaque';
}

function chatOf(json: Node, text: string): ModelRequest['chat'] {
  const literal = (node: Node | undefined): string => (node ? text.slice(node.start, node.end) : '');
  return {
    prompt: promptOf(json),
    tools: toolNames(json),
    model: field(json, 'model')?.string ?? '',
    stream: literal(field(json, 'stream')) === 'true',
    streamUsage: literal(field(field(json, 'stream_options'), 'include_usage')) === 'true',
    choices: Math.min(Math.max(Number.parseInt(literal(field(json, 'n')), 10) || 1, 1), 128),
  };
}

/** To send the request on whole would pass off the original as the cut arm. */
function refuseUncut(cuts: LaneOptions['cuts'], path: string, json: string | undefined): void {
  const cut = cuts.find(
    ({ removal }) => 'history' in removal || !json || json.includes(JSON.stringify(removal.from).slice(1, -1)),
  );
  if (!cut) return;
  throw new Refusal(
    'fatal',
    `The cut "${cut.name}" cannot be applied to ${path}, only to Messages and Chat Completions. Cut with a patch.`,
  );
}

/** A client draws a new boundary for each upload. */
function withoutBoundary(body: Buffer, contentType = ''): string {
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(contentType)?.[1];
  return boundary ? body.toString('latin1').replaceAll(boundary, '') : body.toString('latin1');
}
