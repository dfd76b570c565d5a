import { expect, it } from 'vitest';
import { judgeAgent, judgeTrace } from '../../../src/trace/findings/index.ts';
import { importFiles, readTraceFile } from '../../../src/trace/import/index.ts';
import type { Ledger } from '../../../src/trace/types.ts';
import { FACT, fileOf, newLedger } from './support.ts';

const AGENT = 'claude-code';
const MEMORY = '/home/u/.claude/projects/p/memory/food.md';
/** The fact stands past all that a summary keeps. */
const NOTES = `${'filler '.repeat(100)}\n${FACT}`;

type Call = [tool: string, input: object, result: string];
const WRITE: Call = ['Write', { file_path: MEMORY, content: NOTES }, 'ok'];
const READ: Call = ['Read', { file_path: MEMORY }, `${'other '.repeat(100)}\n${FACT}`];
const ORDER: Call = ['Bash', { command: `order --note "${FACT}"` }, 'placed'];

const transcript = (day: number, ...calls: Call[]) =>
  calls.flatMap(([name, input, content], at) =>
    [
      { type: 'assistant', message: { content: [{ type: 'tool_use', id: `t${day}${at}`, name, input }] } },
      { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: `t${day}${at}`, content }] } },
    ].map((line) => ({
      ...line,
      uuid: `${line.type}${day}${at}`,
      sessionId: `day${day}`,
      timestamp: `2026-01-0${day}T10:0${at}Z`,
    })),
  );
const hooks = (day: number, ...calls: Call[]) =>
  calls.map(([tool_name, tool_input, tool_response], at) => ({
    ...{ session_id: `day${day}`, transcript_path: 't.jsonl', hook_event_name: 'PostToolUse' },
    ...{ tool_name, tool_input, tool_response, tool_use_id: `t${day}${at}` },
  }));

/** Every link, by the session and the kind at each end, which no order changes. */
function links(ledger: Ledger): string[] {
  const events = [...ledger.events({})];
  const names = new Map(events.map(({ id, session, kind }) => [id, `${session} ${kind}`]));
  return events.flatMap(({ id, uses }) => uses.map((used) => `${names.get(used)} > ${names.get(id)}`)).sort();
}

async function imported(...imports: unknown[][][]) {
  const ledger = await newLedger();
  for (const files of imports) await importFiles(ledger, files.map(fileOf));
  return ledger;
}

it.each([transcript, hooks])('links sessions in whatever order they are imported (%#)', async (records) => {
  const [monday, tuesday] = [records(1, WRITE), records(2, READ, ORDER)];
  const expected = ['day1 remember > day2 recall', 'day2 act > day2 outcome', 'day2 recall > day2 act'];
  for (const imports of [
    [[monday, tuesday]],
    [[tuesday, monday]],
    [[monday], [tuesday]],
    [[tuesday], [monday]],
    [[tuesday], [monday], [monday, tuesday]],
  ]) {
    const ledger = await imported(...imports);
    expect([links(ledger), judgeAgent(ledger, AGENT).level]).toEqual([expected, 2]);
  }
});

it('keeps such links through an export', async () => {
  const first = await imported([transcript(2, READ, ORDER)], [transcript(1, WRITE)]);
  const copy = await imported([[...first.events({})]]);
  expect([links(copy), judgeAgent(copy, AGENT).level]).toEqual([links(first), 2]);
});

it('links sessions that stand in one file in the wrong order, with no ledger too', async () => {
  const { events } = await readTraceFile(fileOf([...transcript(2, READ, ORDER), ...transcript(1, WRITE)]));
  expect(judgeTrace(events, { agent: AGENT }).level).toBe(2);
});

it('links a read to the last write before it, and never to a later one', async () => {
  const ledger = await imported([transcript(4, WRITE)], [transcript(3, READ)]);
  expect(links(ledger)).toEqual([]);
  for (const day of [2, 1]) await importFiles(ledger, [fileOf(transcript(day, WRITE))]);
  expect(links(ledger)).toEqual(['day2 remember > day3 recall']);
});

it('with no times, goes by the order within a file, and takes a rewrite for no source', async () => {
  const read = hooks(1, READ, ORDER);
  expect(judgeAgent(await imported([read], [[...read, ...hooks(2, WRITE)]]), AGENT).level).toBe(0);
  expect(judgeAgent(await imported([read], [hooks(2, READ, WRITE)]), AGENT).level).toBe(0);
});

it('puts together a session that is split over files', async () => {
  const lines = [...transcript(1, WRITE), ...transcript(2, READ, ORDER)];
  expect(links(await imported([lines.slice(4), lines.slice(0, 4)]))).toEqual(links(await imported([lines])));
});
