import type { IncomingMessage } from 'node:http';
import { InputError } from '../../core/index.ts';
import { importOtlp } from '../import/index.ts';
import { LedgerError } from '../ledger/faults.ts';
import { BODY_LIMITS, readJson } from './body.ts';
import { Refusal } from './refusal.ts';
import type { Service } from './service.ts';

/** OTLP's ExportTraceServiceResponse. Its JSON form writes 64-bit numbers as strings. */
interface ExportResponse {
  partialSuccess?: { rejectedSpans: string; errorMessage?: string };
}

export async function receiveOtlp(service: Service, request: IncomingMessage, agent?: string): Promise<ExportResponse> {
  if (/protobuf|grpc/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(
      415,
      'halo reads OTLP as JSON, not protobuf. Send through an OpenTelemetry Collector whose OTLP/HTTP exporter has ' +
        'encoding: json or, in the JavaScript SDK, set OTEL_EXPORTER_OTLP_PROTOCOL=http/json.',
    );
  }
  const body = await readJson(request, BODY_LIMITS.otlp);
  try {
    const { ledger, mappings } = service;
    const { rejectedSpans, errorMessage } = await importOtlp(ledger, body, { agent, mappings });
    if (!rejectedSpans && !errorMessage) return {};
    return { partialSuccess: { rejectedSpans: String(rejectedSpans), errorMessage } };
  } catch (error) {
    // An exporter drops its spans after a 400, so a fault of the ledger must not pass for one of the body.
    throw error instanceof InputError && !(error instanceof LedgerError) ? new Refusal(400, error.message) : error;
  }
}
