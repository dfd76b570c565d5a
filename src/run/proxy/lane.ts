import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { Exchange } from './exchange.ts';
import { admit, listen, receive } from './listen.ts';
import { asRefusal } from './refusal.ts';
import { readRequest } from './request.ts';
import type { Lane, LaneOptions, ModelRequest } from './types.ts';

/** How long a closing lane waits for the end of a reply that its play stopped reading, so that it is stored. */
const GRACE_MS = 2000;
const UNANSWERED = 'The play stopped waiting for a reply of the model.';

export async function openLane(exchange: Exchange, { sample, cuts, socket }: LaneOptions): Promise<Lane> {
  const prefix = `/${randomUUID()}`;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const serving = new Set<Promise<void>>();
  /** Each `<identity> <repeat>` that was answered or is under way. A failed try gives its place to the next. */
  const taken = new Set<string>();
  const listed = new Set<string>();
  /** By question. A later answer to the same question takes its fault away. */
  const faults = new Map<string, string>();
  let fatal: string | undefined;
  let closed: Promise<void> | undefined;

  function note(question: string, fault: string | undefined): void {
    if (fault) faults.set(question, fault);
    else faults.delete(question);
    lane.failure = fatal ?? [...faults.values()][0];
  }

  async function answer(request: ModelRequest, response: ServerResponse): Promise<void> {
    let repeat = 0;
    while (taken.has(`${request.identity} ${repeat}`)) repeat++;
    const place = `${request.identity} ${repeat}`;
    taken.add(place);
    if (request.kind === 'chat' && request.chat && !listed.has(place)) lane.requests.push(request.chat.prompt);
    listed.add(place);

    let isSettled = false;
    const settle = (fault: string | undefined): void => {
      if (isSettled) return;
      isSettled = true;
      if (fault) taken.delete(place);
      if (request.metered) note(questionOf(request), fault);
    };
    // The call goes on without its client, whose retry then joins it or finds it stored.
    response.on('close', () => response.headersSent || settle(UNANSWERED));
    try {
      const { fault, broken } = await exchange(request, sample, repeat, {
        head: ({ status, headers }) => response.destroyed || response.writeHead(status, headers).flushHeaders(),
        write: (chunk) => response.destroyed || response.write(chunk),
        pay: (tokens) => {
          lane.tokens += tokens;
        },
        closed: closing.signal,
      });
      settle(fault && closing.signal.aborted ? UNANSWERED : fault);
      if (broken) response.socket?.destroySoon();
      else response.end();
    } catch (error) {
      settle(closing.signal.aborted ? UNANSWERED : asRefusal(error).message);
      throw error;
    }
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    let isRead = false;
    try {
      if (!socket) admit(incoming, prefix);
      const { request, fired } = readRequest(incoming, await receive(incoming), cuts);
      isRead = true;
      if (request.kind === 'chat') for (const name of fired) lane.fired.add(name);
      await answer(request, response);
    } catch (error) {
      const refusal = asRefusal(error);
      const { kind, head, message } = refusal;
      lane.overBudget ||= kind === 'budget';
      if (kind === 'fatal' || kind === 'budget' || kind === 'size') {
        fatal ??= message;
        lane.failure = fatal;
      } else if (kind === 'request' && !isRead && incoming.method === 'POST') note(message, message);
      if (response.headersSent) response.end();
      else response.writeHead(head.status, head.headers).end(refusal.body);
    }
  }

  const server = createServer((incoming, response) => {
    const served = serve(incoming, response).finally(() => serving.delete(served));
    serving.add(served);
  });
  // A client that reuses a connection just as the server drops it sees an error that no model made.
  server.keepAliveTimeout = 0;

  async function close(): Promise<void> {
    const stopped = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.race([Promise.all(serving), delay(GRACE_MS, undefined, { signal: closing.signal })]);
    closing.abort();
    await Promise.all([stopped, ...serving]);
  }

  const lane: Lane = {
    fired: new Set(),
    tokens: 0,
    overBudget: false,
    requests: [],
    close: () => (closed ??= close()),
  };
  lane.url = await listen(server, socket, prefix);
  return lane;
}

/** A system may ask again in another way: of another model, with no stream, or with less history. */
function questionOf({ chat, identity }: ModelRequest): string {
  return chat ? JSON.stringify([chat.prompt.system, chat.prompt.messages.at(-1)]) : identity;
}
