import { type Attributes, context, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import * as GenAI from '@opentelemetry/semantic-conventions/incubating';
import { beforeAll, expect, it } from 'vitest';
import { FACT, outline } from '../import/support.ts';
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
  for (const [day, steps] of Object.entries(days)) {
    const turn = tracer.startSpan('turn');
    for (const step of steps) {
      const attributes = { ...step, [GenAI.ATTR_GEN_AI_CONVERSATION_ID]: day };
      tracer.startSpan('step', { attributes }, trace.setSpan(context.active(), turn)).end();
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
  expect(await send('\n', { 'content-type': 'application/x-protobuf' })).toMatchObject(refusal(415, 'http/json'));
  expect(await send('{"resourceSpans":[{"scopeSpans":[{"spans":[{"name":"x"}]}]}]}')).toMatchObject({
    status: 200,
    json: { partialSuccess: { rejectedSpans: '1', errorMessage: expect.stringContaining('traceId') } },
  });
});
