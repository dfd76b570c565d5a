import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type Attributes, context, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import * as GenAI from '@opentelemetry/semantic-conventions/incubating';
import { beforeAll, describe, expect, it } from 'vitest';
import { readTraceFile } from '../../../src/trace/import/index.ts';
import { FACT, outline, saved } from '../import/support.ts';
import { ask, type Server, serveHttp, stored } from './support.ts';

let server: Server;
beforeAll(async () => {
  server = await serveHttp(['--token', 'open-sesame']);
});

const said = (role: string, content: string) => ({ role, parts: [{ type: 'text', content }] });
const tool = (name: string, input: object, result: string) => ({
  [GenAI.ATTR_GEN_AI_OPERATION_NAME]: 'execute_tool',
  [GenAI.ATTR_GEN_AI_TOOL_NAME]: name,
  [GenAI.ATTR_GEN_AI_TOOL_CALL_ARGUMENTS]: JSON.stringify(input),
  [GenAI.ATTR_GEN_AI_TOOL_CALL_RESULT]: result,
});

/** A fact is saved on one day, and on the next it is found and stands in a prompt. */
function twoDays() {
  const memory = new InMemorySpanExporter();
  const tracer = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'chef' }),
    spanProcessors: [new SimpleSpanProcessor(memory)],
  }).getTracer('test');
  const chat = {
    [GenAI.ATTR_GEN_AI_OPERATION_NAME]: 'chat',
    [GenAI.ATTR_GEN_AI_INPUT_MESSAGES]: JSON.stringify([said('system', `Known: ${FACT}`), said('user', 'Lunch?')]),
    [GenAI.ATTR_GEN_AI_OUTPUT_MESSAGES]: JSON.stringify([said('assistant', 'Soup')]),
  };
  const days: Record<string, Attributes[]> = {
    mon: [tool('save_memory', { note: FACT }, 'saved')],
    tue: [tool('search_memory', { query: 'food' }, FACT), chat],
  };
  // The SDK's own clock may put spans of one millisecond out of order.
  let now = Date.UTC(2026, 0, 5);
  const next = () => new Date(now++);
  for (const [day, steps] of Object.entries(days)) {
    const turn = tracer.startSpan('turn');
    for (const step of steps) {
      const attributes = { ...step, [GenAI.ATTR_GEN_AI_CONVERSATION_ID]: day };
      tracer.startSpan('step', { attributes, startTime: next() }, trace.setSpan(context.active(), turn)).end(next());
    }
    turn.end();
  }
  return memory.getFinishedSpans();
}

type Options = NonNullable<ConstructorParameters<typeof OTLPTraceExporter>[0]>;

async function exportEach(spans: ReturnType<typeof twoDays>, query = '', compression = 'none') {
  const exporter = new OTLPTraceExporter({ url: `${server.url}/v1/traces${query}`, compression } as Options);
  for (const span of spans) expect(await new Promise((done) => exporter.export([span], done))).toEqual({ code: 0 });
  await exporter.shutdown();
}

it("links the SDK's spans across requests, and adds nothing when they come twice", async () => {
  const spans = twoDays();
  await exportEach(spans);
  const events = await stored(server.db);
  expect(outline(events)).toEqual(['e1 remember', 'e2 recall ~e1', 'e3 observe', 'e4 act e3 ~e2']);
  expect(events[0]).toMatchObject({ agent: 'chef', session: 'mon', origin: 'imported' });
  await exportEach(spans);
  expect(await stored(server.db)).toEqual(events);
  expect((await ask(`${server.url}/report?agent=chef&format=json`)).json.level).toBe(2);
});

it('takes gzip, and an agent from the address', async () => {
  await exportEach(twoDays(), '?agent=cook', 'gzip');
  expect(await stored(server.db, 'cook')).toHaveLength(4);
});

it('answers what it cannot take in the forms of OTLP', async () => {
  const send = (body: string, headers = {}) => ask(`${server.url}/v1/traces`, { body, headers });
  const refusal = (status: number, fix: string) => ({ status, json: { message: expect.stringContaining(fix) } });
  expect(await send('{}')).toMatchObject({ status: 200, text: '{}' });
  expect(await send('{"spans":[]}')).toMatchObject(refusal(400, 'resourceSpans'));
  expect(await send('\n', { 'content-type': 'application/grpc' })).toMatchObject(refusal(415, 'x-protobuf'));
  expect(await send('{"resourceSpans":[{"scopeSpans":[{"spans":[{"name":"x"}]}]}]}')).toMatchObject({
    status: 200,
    json: { partialSuccess: { rejectedSpans: '1', errorMessage: expect.stringContaining('traceId') } },
  });
});

describe('protobuf', () => {
  const TYPE = 'application/x-protobuf';
  const spans = twoDays();
  const encoded = (some = spans) => Buffer.from(ProtobufTraceSerializer.serializeRequest(some) ?? []);
  async function send(body: Buffer, headers = {}, url = server.url) {
    const init = { method: 'POST', body: new Uint8Array(body), headers: { 'content-type': TYPE, ...headers } };
    const response = await fetch(`${url}/v1/traces?agent=binary`, init);
    expect(response.headers.get('content-type')).toBe(TYPE);
    return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
  }
  /** A Status that has only a message: its tag, its length in one or two bytes, and its text. */
  async function refusal(...request: Parameters<typeof send>) {
    const { status, bytes } = await send(...request);
    expect(bytes[0]).toBe(0x12);
    return `${status} ${bytes.subarray(bytes[1] < 0x80 ? 2 : 3)}`;
  }

  it('gives the events that JSON gives, and none twice', async () => {
    const taken = { status: 200, bytes: Buffer.alloc(0) };
    expect(await send(Buffer.alloc(0))).toEqual(taken);
    expect(await send(gzipSync(encoded()), { 'content-encoding': 'gzip' })).toEqual(taken);
    const events = await stored(server.db, 'binary');
    expect(events.map(({ kind }) => kind)).toEqual(['remember', 'recall', 'observe', 'act']);
    await exportEach(spans, '?agent=binary');
    expect(await stored(server.db, 'binary')).toEqual(events);
  });

  it('counts a span that has no ids in an answer that the SDK reads', async () => {
    const { bytes } = await send(Buffer.from('0a0412021200', 'hex'));
    expect(ProtobufTraceSerializer.deserializeResponse(bytes)).toMatchObject({
      partialSuccess: { rejectedSpans: 1, errorMessage: expect.stringContaining('traceId') },
    });
  });

  it('refuses a body that is broken, too large or has no token', async () => {
    const whole = encoded(spans.slice(0, 1));
    const cuts = [1, 40, whole.length - 30, whole.length - 1].map((length) => whole.subarray(0, length));
    for (const body of [...cuts, Buffer.from('{"resourceSpans":[]}'), gzipSync(whole)]) {
      expect(await refusal(body)).toMatch(/^400 The body is not valid OTLP protobuf/);
    }
    const huge = gzipSync(Buffer.alloc(16 * 1024 * 1024 + 1));
    expect(await refusal(huge, { 'content-encoding': 'gzip' })).toMatch(/^413 The body is larger than 16 MiB/);
    expect(await refusal(whole, {}, new URL(server.url).origin)).toBe('404 Not found.');
  });

  it("is imported from a file of one request, or of the Collector's many", async () => {
    const frames = spans.map((span) => encoded([span]));
    const many = Buffer.concat(
      frames.flatMap((frame) => [Buffer.from([0, 0, frame.length >> 8, frame.length]), frame]),
    );
    for (const bytes of [encoded(), many]) {
      const { events } = await readTraceFile(saved(bytes));
      expect(outline(events)).toEqual(['e1 remember', 'e2 recall ~e1', 'e3 observe', 'e4 act e3 ~e2']);
    }
    await expect(readTraceFile(saved(many.subarray(0, -1)))).rejects.toThrow('ends within a request');
    await expect(readTraceFile(saved(encoded().subarray(0, -1)))).rejects.toThrow('request 1 is not valid OTLP');
    const large = saved(many);
    truncateSync(large, 65 * 2 ** 20);
    await expect(readTraceFile(large)).rejects.toThrow('is protobuf past the limit of 64 MB');
  });

  it('is not seen in JSON that starts with an empty line', async () => {
    const { events } = await readTraceFile(saved('\n{"id":"e1","kind":"observe","agent":"ada","summary":"Rain"}\n'));
    expect(outline(events)).toEqual(['e1 observe']);
  });
});
