import type { IncomingMessage } from 'node:http';
import { InputError } from '../../core/index.ts';
import { importOtlp } from '../import/index.ts';
import { LedgerError } from '../ledger/faults.ts';
import type { Answer } from './answer.ts';
import { BODY_LIMITS, JSON_TYPE, mediaType, readBytes, readJson } from './body.ts';
import { Refusal } from './refusal.ts';
import type { Service } from './service.ts';

const PROTOBUF_TYPE = 'application/x-protobuf';

async function readRequest(request: IncomingMessage): Promise<unknown> {
  if (mediaType(request) === JSON_TYPE) return readJson(request, BODY_LIMITS.otlp);
  if (mediaType(request) !== PROTOBUF_TYPE) {
    throw new Refusal(415, `Send OTLP over HTTP, with the Content-Type ${PROTOBUF_TYPE} or ${JSON_TYPE}.`);
  }
  const bytes = await readBytes(request, BODY_LIMITS.otlp);
  return (await import('../import/protobuf.ts')).decodeRequest(bytes, 'The body');
}

/** OTLP answers in the encoding of the request. */
async function inKind(request: IncomingMessage, name: 'Response' | 'Status', json: object): Promise<Answer> {
  if (mediaType(request) !== PROTOBUF_TYPE) return { json };
  return { type: PROTOBUF_TYPE, body: (await import('../import/protobuf.ts')).encodeAnswer(name, json) };
}

/** OTLP's errors are a Status, whose text is in `message`. */
export async function refuseOtlp(request: IncomingMessage, { status, message }: Refusal): Promise<Answer> {
  return { ...(await inKind(request, 'Status', { error: message, message })), status };
}

export async function receiveOtlp(service: Service, request: IncomingMessage, agent?: string): Promise<Answer> {
  try {
    const { ledger, mappings } = service;
    const { rejectedSpans, errorMessage } = await importOtlp(ledger, await readRequest(request), { agent, mappings });
    // The JSON form writes 64-bit numbers as strings.
    const partialSuccess = { rejectedSpans: String(rejectedSpans), errorMessage };
    return await inKind(request, 'Response', rejectedSpans > 0 ? { partialSuccess } : {});
  } catch (error) {
    // An exporter drops its spans after a 400, so a fault of the ledger must not pass for one of the body.
    throw error instanceof InputError && !(error instanceof LedgerError) ? new Refusal(400, error.message) : error;
  }
}
