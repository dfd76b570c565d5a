import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterFile } from './after-file.ts';
import { batches } from './messages-api/batches.ts';
import { ApiError, invalid, PlayedError } from './messages-api/errors.ts';
import { model, type Options } from './messages-api/model.ts';
import { modelInfo } from './messages-api/models.ts';
import { parseJson } from './messages-api/rules.ts';
import { sendJson, sendMessage } from './messages-api/send.ts';

export type { Script } from './messages-api/script.ts';

interface Received {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: unknown;
}

/**
 * Starts a local server that follows the Messages API, and stops it after the test file has run.
 * It answers from this process, so a command under test must not be run with a blocking call.
 */
export async function messagesApi(options: Options) {
  const { key = 'test-key', lacks = [] } = options;
  const requests: Received[] = [];
  /** Why each wrong request was turned down. Played faults and routes that the server lacks are not listed. */
  const rejected: string[] = [];
  const scriptErrors: unknown[] = [];

  function explain(error: unknown): ApiError {
    if (!(error instanceof ApiError)) {
      scriptErrors.push(error);
      return new ApiError(500, String(error));
    }
    if (!(error instanceof PlayedError)) rejected.push(error.message);
    return error;
  }

  const server = createServer(async (request, response) => {
    const { method = '', headers } = request;
    const received: Received = { method, path: request.url?.split('?')[0] ?? '', headers, body: undefined };
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    requests.push(received);
    try {
      if (body) received.body = parseJson(body);
      checkHeaders(headers);
      await route(received, response);
    } catch (error) {
      const failure = explain(error);
      sendJson(response, failure.body, failure.status, failure.extras.headers);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const claude = model(options, explain);
  const jobs = batches(url, claude.answerInBatch);

  function checkHeaders(headers: IncomingHttpHeaders): void {
    const known = headers['x-api-key'] === key || headers.authorization === `Bearer ${key}`;
    if (!known && !lacks.includes('auth')) throw new ApiError(401, 'invalid x-api-key');
    if (headers['anthropic-version'] !== '2026-10-21') invalid('anthropic-version: a valid version is required');
  }

  function info(id: string): unknown {
    const can = { batch: !lacks.includes('batches'), structured: !lacks.includes('structured-output') };
    return modelInfo(id, claude.limits(id), can);
  }

  async function route({ method, path, body }: Received, response: ServerResponse): Promise<void> {
    const [, base = path, id = '', action = ''] =
      /^(\/v1\/(?:models|messages\/batches))\/([^/]+)(.*)$/.exec(path) ?? [];
    const feature = /^\/v1\/(?:messages\/)?(models|count_tokens|batches)/.exec(path)?.[1]?.replace('_', '-');
    if (lacks.some((lacked) => lacked === feature)) throw new PlayedError(404, 'Not found');
    if (path === '/api/ps') throw new PlayedError(404, 'Not found');
    const { ids } = claude;
    switch (`${method} ${base}${id && '/:id'}${action}`) {
      case 'POST /v1/messages': {
        const { message, stream = false, fault } = await claude.answer(body);
        return message && sendMessage(response, message, stream, fault);
      }
      case 'POST /v1/messages/count_tokens':
        return sendJson(response, claude.count(body));
      case 'GET /v1/models':
        return sendJson(response, { data: ids.map(info), has_more: false, first_id: ids[0], last_id: ids.at(-1) });
      case 'GET /v1/models/:id':
        return sendJson(response, info(decodeURIComponent(id)));
      case 'POST /v1/messages/batches':
        return sendJson(response, jobs.create(body));
      case 'GET /v1/messages/batches/:id':
        return sendJson(response, jobs.retrieve(id));
      case 'POST /v1/messages/batches/:id/cancel':
        return sendJson(response, jobs.cancel(id));
      case 'GET /v1/messages/batches/:id/results': {
        const lines = jobs.results(id);
        response.writeHead(200, { 'content-type': 'application/x-jsonl' }).end(lines);
        return;
      }
      default:
        throw new ApiError(404, `Not found: ${method} ${path}`);
    }
  }

  function close(): Promise<void> {
    return new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  }
  afterFile(async () => {
    await close();
    // The client sees a failed assertion inside `reply` only as a server error, and may well survive that.
    if (scriptErrors.length) throw scriptErrors[0];
  });

  return {
    url,
    key,
    requests,
    messages: claude.messages,
    rejected,
    billed: claude.billed,
    archiveBatches: jobs.archive,
    close,
  };
}
