import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { onTestFinished } from 'vitest';
import { openProxy } from '../../../src/run/proxy/index.ts';
import type { LaneOptions, ProxyOptions } from '../../../src/run/proxy/types.ts';

const MODEL = 'claude-sonnet-5-6';

export function asking(content: string) {
  return { model: MODEL, max_tokens: 100, messages: [{ role: 'user' as const, content }] };
}

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'halo-proxy-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function proxied(answer: ProxyOptions['answer'], options: Partial<ProxyOptions> = {}) {
  const store = options.store ?? scratch();
  const proxy = await openProxy({ answer, store, ...options });
  async function play(lane: Partial<LaneOptions> = {}, maxRetries = 0) {
    const opened = await proxy.lane({ sample: 0, cuts: [], ...lane });
    onTestFinished(() => opened.close());
    return {
      lane: opened,
      claude: new Anthropic({ baseURL: opened.url, apiKey: 'dummy', maxRetries }),
      openai: new OpenAI({ baseURL: `${opened.url}/v1`, apiKey: 'dummy', maxRetries }),
      post: (path: string, body: string) => fetch(opened.url + path, { method: 'POST', body }),
    };
  }
  const stored = (): string[] => readdirSync(store).map((name) => readFileSync(join(store, name), 'utf8'));
  return { store, play, stored };
}

interface Heard {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** An upstream whose every byte the test writes. */
export async function upstream(reply: (response: ServerResponse, heard: Heard, n: number) => unknown) {
  const heard: Heard[] = [];
  const server = createServer(async (request, response) => {
    const one = { path: request.url ?? '', headers: request.headers, body: await text(request) };
    await reply(response, one, heard.push(one) - 1);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): void => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, heard, close };
}

export function json(response: ServerResponse, body: unknown, status = 200): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function events(response: ServerResponse, ...data: (object | string)[]): ServerResponse {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(data.map((one) => `data: ${typeof one === 'string' ? one : JSON.stringify(one)}\r\n\r\n`).join(''));
  return response;
}

export const USAGE = { prompt_tokens: 30, completion_tokens: 10, total_tokens: 40 };

export function completion(content: string): OpenAI.ChatCompletion {
  const message = { role: 'assistant' as const, content, refusal: null };
  const choices = [{ index: 0, message, finish_reason: 'stop' as const, logprobs: null }];
  return { id: 'c', object: 'chat.completion', created: 1, model: MODEL, choices, usage: USAGE };
}

type Choice = OpenAI.ChatCompletionChunk.Choice;

export function chunk(delta: Choice['delta'], finish: Choice['finish_reason'] = null): OpenAI.ChatCompletionChunk {
  const choices = [{ index: 0, delta: { role: 'assistant' as const, ...delta }, finish_reason: finish }];
  return { id: 'c', object: 'chat.completion.chunk', created: 1, model: MODEL, choices };
}

export function gate() {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export function budgetOf(tokens: number) {
  let left = tokens;
  return {
    left: () => left,
    spend: (spent: number): void => {
      left -= spent;
    },
  };
}
