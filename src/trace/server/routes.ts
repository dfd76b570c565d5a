import type { IncomingMessage } from 'node:http';
import { readPrompt } from '../../core/index.ts';
import type { Answer } from './answer.ts';
import { BODY_LIMITS, readJson } from './body.ts';
import { receiveOtlp } from './otlp.ts';
import { Refusal } from './refusal.ts';
import { DEFAULT_AGENT, report, type Service } from './service.ts';

type Route = (service: Service, request: IncomingMessage, query: URLSearchParams) => Answer | Promise<Answer>;

const LATEST = { usual: 50, most: 500 };

/** By path, then by method. */
export const ROUTES: Record<string, Record<string, Route>> = {
  '/events': { GET: listEvents, POST: addEvent },
  '/report': { GET: showReport },
  '/guide': { GET: () => ({ text: `${readPrompt('trace-guide')}\n` }) },
  '/v1/traces': {
    POST: (service, request, query) => receiveOtlp(service, request, query.get('agent') || service.agent),
  },
};

async function addEvent({ append, agent = DEFAULT_AGENT }: Service, request: IncomingMessage): Promise<Answer> {
  return { status: 201, json: await append(await readJson(request, BODY_LIMITS.event), { agent, session: '' }) };
}

function listEvents({ ledger, agent }: Service, _request: IncomingMessage, query: URLSearchParams): Answer {
  const limit = query.get('limit') || String(LATEST.usual);
  if (!/^[1-9]\d*$/.test(limit)) throw new Refusal(400, `Give limit as a whole number from 1 to ${LATEST.most}.`);
  const selection = { agent: query.get('agent') || agent, session: query.get('session') ?? undefined };
  return { json: ledger.latest(selection, Math.min(Number(limit), LATEST.most)) };
}

function showReport(service: Service, _request: IncomingMessage, query: URLSearchParams): Answer {
  const agent = query.get('agent') || service.agent || DEFAULT_AGENT;
  const format = query.get('format') || 'md';
  if (format !== 'md' && format !== 'json') throw new Refusal(400, 'Give format as md or json.');
  const text = report(service, agent, query.get('session') ?? undefined, format);
  return format === 'json' ? { json: JSON.parse(text) } : { text };
}
