import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { SemanticConventions as OI } from '@arizeai/openinference-semantic-conventions';
import { type Attributes, context, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import * as GenAI from '@opentelemetry/semantic-conventions/incubating';
import { expect, it } from 'vitest';
import { importFiles, importOtlp, readTraceFile } from '../../../src/trace/import/index.ts';
import { FACT, fileOf, newLedger, outline } from './support.ts';

/** What the SDK posts for these traces: a request for each span, with the parent after its children. */
async function exported(...traces: { root: Attributes; children: Attributes[] }[]) {
  const bodies: unknown[] = [];
  const server = createServer(async (request, response) => {
    bodies.push(await json(request));
    response.end('{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const exporter = new OTLPTraceExporter({
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/traces`,
  });
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'chef' }),
    spanProcessors: [new SimpleSpanProcessor(exporter)],
  });
  const tracer = provider.getTracer('test');
  let now = Date.UTC(2026, 0, 5);
  for (const { root, children } of traces) {
    const parent = tracer.startSpan('turn', { attributes: root, startTime: new Date(now) });
    const within = trace.setSpan(context.active(), parent);
    const spans = children.map((attributes) =>
      tracer.startSpan('step', { attributes, startTime: new Date(now) }, within),
    );
    for (const span of [...spans, parent]) {
      now += 1000;
      span.end(new Date(now));
      await provider.forceFlush();
      await exporter.forceFlush();
    }
  }
  await provider.shutdown();
  server.close();
  return bodies;
}

const said = (role: string, content: string) => ({ role, parts: [{ type: 'text', content }] });
const chat = (input: unknown[], output: unknown) => ({
  [GenAI.ATTR_GEN_AI_OPERATION_NAME]: 'chat',
  [GenAI.ATTR_GEN_AI_INPUT_MESSAGES]: JSON.stringify(input),
  [GenAI.ATTR_GEN_AI_OUTPUT_MESSAGES]: JSON.stringify([output]),
});
const tool = (name: string, input: object, result: string) => ({
  [GenAI.ATTR_GEN_AI_OPERATION_NAME]: 'execute_tool',
  [GenAI.ATTR_GEN_AI_TOOL_NAME]: name,
  [GenAI.ATTR_GEN_AI_TOOL_CALL_ID]: 'call_1',
  [GenAI.ATTR_GEN_AI_TOOL_CALL_ARGUMENTS]: JSON.stringify(input),
  [GenAI.ATTR_GEN_AI_TOOL_CALL_RESULT]: result,
});
const conversation = (id: string) => ({ [GenAI.ATTR_GEN_AI_CONVERSATION_ID]: id });

it('links GenAI spans by a tool-call id across requests, imports and any order in a file', async () => {
  const asked = said('user', 'Book a table');
  const call = { role: 'assistant', parts: [{ type: 'tool_call', id: 'call_1', name: 'book', arguments: {} }] };
  const answer = { role: 'tool', parts: [{ type: 'tool_call_response', id: 'call_1', response: 'full' }] };
  const children = [
    chat([asked], call),
    tool('book', {}, 'full'),
    chat([asked, call, answer], said('assistant', 'Full')),
  ];
  const bodies = await exported({ root: conversation('mon'), children });
  const expected = ['e1 observe', 'e2 act e1', 'e3 outcome e2', 'e4 act e3'];

  const [live, stepwise] = [await newLedger(), await newLedger()];
  for (const body of [...bodies, ...bodies]) expect(await importOtlp(live, body)).toMatchObject({ rejectedSpans: 0 });
  for (const body of bodies) await importFiles(stepwise, [fileOf([body])]);
  expect(outline(live.events({ agent: 'chef' }))).toEqual(expected);
  expect(outline(stepwise.events({}))).toEqual(expected);
  expect((await importFiles(live, [fileOf(bodies)])).added).toBe(0);

  const { events } = await readTraceFile(fileOf(bodies.reverse()));
  expect(outline(events)).toEqual(expected);
  expect(events[0]).toMatchObject({ session: 'mon', ts: '2026-01-05T00:00:01.000Z' });
});

it.each([
  [conversation('mon'), ['e1 remember', 'e2 recall ~e1', 'e3 observe', 'e4 act e3 ~e2']],
  [{}, ['e1 remember', 'e2 recall', 'e3 observe', 'e4 act e3 ~e2']],
])('links to a memory only where its session is known: %j', async (root, expected) => {
  const answer = chat([said('system', `Known: ${FACT}`), said('user', 'Lunch?')], said('assistant', 'Soup'));
  const bodies = await exported(
    { root, children: [tool('save_memory', { note: FACT }, 'saved')] },
    { root: conversation('tue'), children: [tool('search_memory', { query: 'food' }, FACT), answer] },
  );
  expect(outline((await readTraceFile(fileOf(bodies))).events)).toEqual(expected);
});

it.each([
  [FACT, 'e3 act e2 ~e1'],
  ['Be brief.', 'e3 act e2'],
])('links an OpenInference retrieval only to a prompt that holds it: %s', async (system, expected) => {
  const message = (list: string, index: number, role: string, content: string) => ({
    [`${list}.${index}.${OI.MESSAGE_ROLE}`]: role,
    [`${list}.${index}.${OI.MESSAGE_CONTENT}`]: content,
  });
  const retrieval = {
    [OI.OPENINFERENCE_SPAN_KIND]: 'RETRIEVER',
    [`${OI.RETRIEVAL_DOCUMENTS}.0.${OI.DOCUMENT_CONTENT}`]: FACT,
  };
  const model = {
    [OI.OPENINFERENCE_SPAN_KIND]: 'LLM',
    ...message(OI.LLM_INPUT_MESSAGES, 0, 'system', system),
    ...message(OI.LLM_INPUT_MESSAGES, 1, 'user', 'Lunch?'),
    ...message(OI.LLM_OUTPUT_MESSAGES, 0, 'assistant', 'Soup'),
  };
  const root = { [OI.OPENINFERENCE_SPAN_KIND]: 'AGENT', [OI.INPUT_VALUE]: 'Lunch?', [OI.OUTPUT_VALUE]: 'Soup' };
  const { events } = await readTraceFile(fileOf(await exported({ root, children: [retrieval, model] })));
  expect(outline(events)).toEqual(['e1 observe', 'e2 observe', expected]);
});

it('refuses a body that is no OTLP, and counts spans that have no ids', async () => {
  const ledger = await newLedger();
  await expect(importOtlp(ledger, { spans: [] })).rejects.toThrow(/resourceSpans/);
  expect(await importOtlp(ledger, {})).toEqual({ added: 0, rejectedSpans: 0 });
  const body = { resourceSpans: [{ scopeSpans: [{ spans: [{ name: 'x' }] }] }] };
  expect(await importOtlp(ledger, body)).toMatchObject({ added: 0, rejectedSpans: 1 });
});

it('takes only the text of a message for its reply, and not its reasoning', async () => {
  const parts = [
    { type: 'reasoning', content: 'Hmm' },
    { type: 'text', content: 'Soup' },
  ];
  const contents = parts.flatMap(({ type, content }, at) => [
    [`${OI.LLM_OUTPUT_MESSAGES}.0.${OI.MESSAGE_CONTENTS}.${at}.${OI.MESSAGE_CONTENT_TYPE}`, type],
    [`${OI.LLM_OUTPUT_MESSAGES}.0.${OI.MESSAGE_CONTENTS}.${at}.${OI.MESSAGE_CONTENT_TEXT}`, content],
  ]);
  const spans = [
    chat([], { role: 'assistant', parts }),
    Object.fromEntries([[OI.OPENINFERENCE_SPAN_KIND, 'LLM'], ...contents]),
  ];
  const bodies = await exported(...spans.map((span) => ({ root: {}, children: [span] })));
  const { events } = await readTraceFile(fileOf(bodies));
  expect(events.map(({ summary }) => summary)).toEqual(['Soup', 'Soup']);
});

it.each(['create_memory', 'update_memory', 'upsert_memory'])('links search_memory to %s', async (write) => {
  const operation = (name: string, content: string) => ({
    [GenAI.ATTR_GEN_AI_OPERATION_NAME]: name,
    'gen_ai.memory.records': JSON.stringify([{ id: 'm1', content }]),
  });
  const bodies = await exported(
    { root: {}, children: [{ ...operation(write, FACT), ...conversation('mon') }] },
    {
      root: {},
      children: [
        operation('search_memory', FACT),
        operation('search_memory', 'Likes soup'),
        { [GenAI.ATTR_GEN_AI_OPERATION_NAME]: write },
        { ...operation(write, FACT), 'error.type': 'timeout' },
        operation('delete_memory', FACT),
      ].map((span) => ({ ...span, ...conversation('tue') })),
    },
  );
  const { events } = await readTraceFile(fileOf(bodies));
  expect(outline(events).slice(0, 4)).toEqual(['e1 remember', 'e2 recall ~e1', 'e3 recall', 'e4 remember']);
  expect(events.slice(4).map(({ kind }) => kind)).toEqual(['act', 'outcome', 'act', 'outcome']);
  expect(events[0].summary).toBe(`${write}: ${FACT}`);
});
