import protobuf from 'protobufjs';
import { InputError } from '../../core/index.ts';
import { all, whole } from './paths.ts';

/** The fields of opentelemetry-proto's trace service that a mapping can reach, and of google.rpc.Status. */
const { root } = protobuf.parse(`
  syntax = "proto3";
  message Request { repeated ResourceSpans resourceSpans = 1; }
  message ResourceSpans { Resource resource = 1; repeated ScopeSpans scopeSpans = 2; }
  message Resource { repeated KeyValue attributes = 1; }
  message ScopeSpans { repeated Span spans = 2; }
  message Span {
    bytes traceId = 1; bytes spanId = 2; string traceState = 3; bytes parentSpanId = 4; string name = 5; int32 kind = 6;
    fixed64 startTimeUnixNano = 7; fixed64 endTimeUnixNano = 8; repeated KeyValue attributes = 9;
    repeated Event events = 11; repeated Link links = 13; SpanStatus status = 15;
  }
  message Event { fixed64 timeUnixNano = 1; string name = 2; repeated KeyValue attributes = 3; }
  message Link { bytes traceId = 1; bytes spanId = 2; repeated KeyValue attributes = 4; }
  message SpanStatus { string message = 2; int32 code = 3; }
  message KeyValue { string key = 1; AnyValue value = 2; }
  message AnyValue {
    oneof value {
      string stringValue = 1; bool boolValue = 2; int64 intValue = 3; double doubleValue = 4;
      ArrayValue arrayValue = 5; KeyValueList kvlistValue = 6;
    }
  }
  message ArrayValue { repeated AnyValue values = 1; }
  message KeyValueList { repeated KeyValue values = 1; }

  message Response { PartialSuccess partialSuccess = 1; }
  message PartialSuccess { int64 rejectedSpans = 1; string errorMessage = 2; }
  message Status { string message = 2; }
`);

const SPANS = 'resourceSpans.*.scopeSpans.*.spans.*';

function parse(bytes: Uint8Array, subject: string): object {
  const type = root.lookupType('Request');
  try {
    return type.toObject(type.decode(bytes), { longs: String });
  } catch (error) {
    const cause = (error as Error).message;
    throw new InputError(`${subject} is not valid OTLP protobuf (${cause}). It must be a whole export of traces.`);
  }
}

/** An export request as OTLP's JSON has it, so that a span is the same in either encoding. An error names `subject`. */
export function decodeRequest(bytes: Uint8Array, subject: string): object {
  const request = parse(bytes, subject);
  for (const holder of all(whole(request), [SPANS, `${SPANS}.links.*`]) as Record<string, unknown>[]) {
    for (const name of ['traceId', 'spanId', 'parentSpanId']) {
      const id = holder[name];
      if (id instanceof Uint8Array) holder[name] = Buffer.from(id).toString('hex');
    }
  }
  return request;
}

export function encodeAnswer(name: 'Response' | 'Status', json: object): Uint8Array {
  const type = root.lookupType(name);
  return type.encode(type.fromObject(json)).finish();
}
