import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { importFiles, readTraceFile } from '../../../src/trace/import/index.ts';
import { mappingSchema } from '../../../src/trace/import/schema.ts';
import { run } from '../../support/cli.ts';
import { FACT, fileOf, jsonLines, newLedger, outline, saved } from './support.ts';

const MEMORY = '/home/u/.claude/projects/p/memory/food.md';
const hook = (session: string, name: string, rest: object) => ({
  session_id: session,
  transcript_path: 't.jsonl',
  prompt_id: 'p1',
  hook_event_name: name,
  ...rest,
});
const tool = (session: string, name: string, input: object, response: unknown = 'ok', id = 't1') =>
  hook(session, 'PostToolUse', { tool_name: name, tool_input: input, tool_response: response, tool_use_id: id });
const MONDAY = [
  hook('mon', 'UserPromptSubmit', { prompt: 'Note my allergy' }),
  tool('mon', 'Write', { file_path: MEMORY, content: FACT }),
];
const tuesday = (content: string) => [
  hook('tue', 'UserPromptSubmit', { prompt: 'Order lunch' }),
  tool('tue', 'Read', { file_path: MEMORY }, { file: { content } }),
  tool('tue', 'Bash', { command: `order --note "${FACT}"` }, { stdout: 'placed' }, 't2'),
  hook('tue', 'Stop', { last_assistant_message: 'Ordered.' }),
];
const read = async (records: unknown[]) => (await readTraceFile(fileOf(records))).events;

describe('hook payloads', () => {
  it('link a write to the read that returns it, in a later import too', async () => {
    const ledger = await newLedger();
    await importFiles(ledger, [fileOf(MONDAY)]);
    await importFiles(ledger, [fileOf(tuesday(FACT))]);
    expect(outline(ledger.events({ agent: 'claude-code' }))).toEqual([
      'e1 observe',
      'e2 remember e1',
      'e3 observe',
      'e4 recall ~e2',
      'e5 act e3 ~e4',
      'e6 outcome e5',
      'e7 act e3',
    ]);
  });

  it('link nothing on order or on a few shared words', async () => {
    const events = await read([...MONDAY, ...tuesday('The user is allergic to nothing')]);
    expect(outline(events).slice(3, 5)).toEqual(['e4 recall', 'e5 act e3']);
  });

  it('take no echo of the agent for a source', async () => {
    const echo = (id: string) => tool('s', 'Bash', { command: `echo ${FACT}` }, FACT, id);
    expect(outline(await read([echo('a'), echo('b')]))[2]).toBe('e3 act');
  });

  it.each([
    [MEMORY, 'remember'],
    ['C:\\Users\\u\\.claude\\projects\\p\\memory\\a.md', 'remember'],
    ['/app/CLAUDE.md', 'revise'],
    ['/app/src/memory/README.md', 'act'],
    ['/app/NOT-CLAUDE.md', 'act'],
  ])('read a write to %s as %s', async (path, kind) => {
    const [event] = await read([tool('s', 'Write', { file_path: path, content: FACT })]);
    expect(event.kind).toBe(kind);
    expect(event.governance).toBe(kind === 'revise' ? 'none' : undefined);
  });

  it('keep nothing of a write that failed', async () => {
    const failed = { ...MONDAY[1], hook_event_name: 'PostToolUseFailure', error: 'Read-only disk' };
    expect(outline(await read([failed]))).toEqual(['e1 act', 'e2 outcome e1']);
  });

  it.each(['schedule_wakeup', 'loop_wakeup', 'system'])('count a turn from %s as a request', async (source) => {
    const woken = hook('s', 'UserPromptSubmit', { prompt: 'Check mail', source });
    expect((await read([woken, tool('s', 'Bash', {})]))[1].trigger).toBe('request');
  });

  it('give the same events however the file grew, and none twice', async () => {
    const records = [...MONDAY, ...tuesday(FACT)];
    const expected = outline(await read(records));
    const property = fc.asyncProperty(fc.array(fc.nat(records.length), { maxLength: 3 }), async (cuts) => {
      const ledger = await newLedger();
      for (const cut of [...cuts, records.length]) await importFiles(ledger, [fileOf(records.slice(0, cut))]);
      expect((await importFiles(ledger, [fileOf(records)])).added).toBe(0);
      expect(outline(ledger.events({}))).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

describe('standard memory tools', () => {
  const path = '/memories/food.md';
  const entities = [{ name: 'User', entityType: 'person', observations: [FACT] }];
  const view = tool('tue', 'memory', { command: 'view', path }, `     1\t${FACT}`);
  const graph = (name: string) => tool('tue', name, {}, [{ type: 'text', text: JSON.stringify({ entities }) }]);

  it.each([
    ['memory', { command: 'create', path, file_text: FACT }, view],
    ['memory', { command: 'insert', path, insert_line: 1, insert_text: FACT }, view],
    ['memory', { command: 'str_replace', path, old_str: 'Unknown', new_str: FACT }, view],
    ['mcp__memory__create_entities', { entities }, graph('mcp__memory__read_graph')],
    ['mcp_memory_create_entities', { entities }, graph('mcp_memory_open_nodes')],
    ['add_observations', { observations: [{ entityName: 'User', contents: [FACT] }] }, graph('search_nodes')],
  ])('link a read to %s with %j', async (name, input, later) => {
    expect(outline(await read([tool('mon', name, input), later]))).toEqual(['e1 remember', 'e2 recall ~e1']);
  });

  it.each([
    ['memory', { command: 'delete', path }],
    ['memory', { command: 'rename', old_path: path, new_path: '/memories/old.md' }],
    ['mcp__memory__delete_entities', { entityNames: ['User'] }],
    ['mcp__n8n__search_nodes', { query: 'webhook' }],
  ])('take %s with %j for an action', async (name, input) => {
    expect(outline(await read([tool('mon', name, input)]))).toEqual(['e1 act', 'e2 outcome e1']);
  });
});

describe('Claude Code', () => {
  const SKILL = '/app/.claude/skills/lunch/SKILL.md';
  const revision = (path = SKILL) => tool('mon', 'Write', { file_path: path, content: FACT });
  const use = (skill: string) => tool('tue', 'Skill', { skill }, { success: true });
  const message = (rest: object) => ({ uuid: 'u1', session_id: 'tue', ...rest });

  it.each([SKILL, '/app/.claude/commands/lunch.md'])('links the use of a skill to a write to %s', async (path) => {
    const typed = hook('tue', 'UserPromptExpansion', { expansion_type: 'slash_command', command_name: 'lunch' });
    for (const called of [use('lunch'), typed]) {
      expect(outline(await read([revision(path), called])).slice(0, 2)).toEqual(['e1 revise', 'e2 act ~e1']);
    }
    expect(outline(await read([revision(path), use('dinner')]))[1]).toBe('e2 act');
  });

  it('links a skill to its revision in a later import', async () => {
    const ledger = await newLedger();
    for (const record of [use('lunch'), revision()]) await importFiles(ledger, [fileOf([record])]);
    expect(outline(ledger.events({}))).toContain('e1 act ~e3');
  });

  it.each(['isMeta', 'isSynthetic'])("takes a skill's text with %s for no prompt", async (mark) => {
    const content = [{ type: 'text', text: `Base directory for this skill: ${dirname(SKILL)}\n\n${FACT}` }];
    const events = await read([revision(), message({ type: 'user', [mark]: true, message: { content } })]);
    expect(outline(events)).toEqual(['e1 revise', 'e2 recall ~e1']);
  });

  it('links each recalled memory by its file or its text', async () => {
    const memories = [{ path: MEMORY }, { path: '<synthesis:/memory>', content: FACT }, { path: '/other.md' }];
    for (const recall of [
      { type: 'system', subtype: 'memory_recall', memories },
      { type: 'attachment', sessionId: 'tue', attachment: { type: 'relevant_memories', memories } },
    ]) {
      const events = await read([MONDAY[1], message(recall)]);
      expect(outline(events)).toEqual(['e1 remember', 'e2 recall ~e1', 'e3 recall ~e1', 'e4 recall']);
    }
  });
});

it('follows a transcript by its parents and its tool-call ids', async () => {
  const line = (uuid: string, parentUuid: string | null, type: string, content: unknown) => ({
    ...{ uuid, parentUuid, type, sessionId: 's', timestamp: '2026-01-05T10:00:00Z' },
    message: { content },
  });
  const events = await read([
    { type: 'summary', summary: 'Tests' },
    line('1', null, 'user', 'Run the tests'),
    line('2', '1', 'assistant', [{ type: 'tool_use', id: 't', name: 'Bash', input: { command: 'make' } }]),
    line('3', '2', 'user', [{ type: 'tool_result', tool_use_id: 't', content: FACT, is_error: true }]),
    line('4', '3', 'assistant', [{ type: 'text', text: `It said: ${FACT}` }]),
    line('5', 'elsewhere', 'assistant', [{ type: 'text', text: 'Hello' }]),
  ]);
  expect(outline(events)).toEqual(['e1 observe', 'e2 act e1', 'e3 outcome e2', 'e4 act e1 ~e3', 'e5 act']);
  expect(events[2]).toMatchObject({ about: 'e2', ts: '2026-01-05T10:00:00.000Z', format: 'claude-code' });
});

describe('exported events', () => {
  const EVENTS = [
    { id: 'e7', kind: 'act', agent: 'a', summary: 'Café', trigger: 'self', origin: 'forwarded' },
    { id: 'e9', kind: 'outcome', agent: 'a', summary: 'Done', about: 'e7', uses: ['e7'], inferred: ['e7'] },
  ];

  it('get new ids and keep their provenance', async () => {
    const ledger = await newLedger();
    await importFiles(ledger, [fileOf(EVENTS), fileOf(EVENTS)]);
    const events = [...ledger.events({})];
    expect(outline(events)).toEqual(['e1 act', 'e2 outcome ~e1']);
    expect(events).toMatchObject([{ origin: 'forwarded', trigger: 'self' }, { about: 'e1' }]);
    expect((await importFiles(ledger, [fileOf(events)])).added).toBe(0);
  });

  it('add nothing when they come back from another ledger, under other ids', async () => {
    const [home, away] = [await newLedger(), await newLedger()];
    const arrival = { agent: 'a', session: '', ts: '2026-01-05T10:00:00.000Z' };
    const twin = { kind: 'observe', summary: 'The same, at the same time' };
    for (const event of [twin, twin]) home.append(event, arrival);
    away.append({ kind: 'observe', summary: 'Other' }, { ...arrival, agent: 'b' });
    const exported = [...home.events({})];
    expect((await importFiles(away, [fileOf([...exported, ...exported])])).added).toBe(2);
    away.append({ kind: 'remember', summary: 'New', uses: ['e3'] }, arrival);
    await importFiles(home, [fileOf([...away.events({ agent: 'a' })])]);
    expect(outline(home.events({}))).toEqual(['e1 observe', 'e2 observe', 'e3 remember e2']);
  });

  it('stay apart when two agents are filed under one', async () => {
    const file = fileOf(['a', 'b'].map((agent) => ({ id: 'e1', kind: 'observe', summary: 'Woke', agent })));
    expect((await importFiles(await newLedger(), [file, file], { agent: 'both' })).added).toBe(2);
  });

  it('name each line at fault once, the first too, and take null for a field left out', async () => {
    const { events, problems } = await readTraceFile(
      fileOf([
        { id: 'e1', kind: 'atc', summary: 'x' },
        { id: 'e2', kind: 'outcome', summary: 'x', about: 'e1', uses: ['e1'] },
        { id: 'e3', kind: 'observe', summary: 'x', origin: null, format: null, inferred: null },
      ]),
    );
    expect(events).toHaveLength(1);
    expect(problems).toEqual([expect.stringMatching(/:1: is no event/), expect.stringMatching(/:2: is about e1/)]);
  });

  it.each([
    [{ format: 'otlp' }, /is not in the format otlp/],
    [{ agent: 'a'.repeat(201) }, /^--agent is over the limit/],
  ])('are refused as a whole under an option that cannot fit (%#)', async (options, message) => {
    await expect(readTraceFile(fileOf(EVENTS), options)).rejects.toThrow(message);
  });

  it('are kept around the lines at fault', async () => {
    const bad = [
      { id: 'e1', kind: 'act', summary: 'x' },
      { ...EVENTS[0], schemaVersion: 2 },
    ];
    const { events, problems } = await readTraceFile(saved(`{"cut\n${jsonLines([...bad, ...EVENTS])}`));
    expect(events).toHaveLength(2);
    expect(problems.join('\n')).toMatch(/:1: is not a JSON object.*\n.*:2: `trigger`.*\n.*:3: is in version 2/);
  });

  it.each(['utf16le', 'utf8'] as const)('are read from %s with a BOM and CRLF', async (encoding) => {
    const { events } = await readTraceFile(
      saved(Buffer.from(`\uFEFF${jsonLines(EVENTS).replaceAll('\n', '\r\n')}`, encoding)),
    );
    expect(events.map(({ summary }) => summary)).toEqual(['Café', 'Done']);
  });
});

describe('a mapping of your own', () => {
  const MAPPING = `schemaVersion: 1
name: diary
recognise: { op: { exists: true } }
steps:
  - { is: result, id: n, tool: op, input: args, self: { unasked: true }, approved: { signed: true } }
tools:
  - { kind: revise, tool: ^tune$, target: prompt }
`;
  const RECORDS = [
    { n: 1, op: 'tune', signed: true },
    { n: 2, op: 'ping', unasked: true },
  ];

  it('reads a format that is otherwise refused', async () => {
    const file = fileOf(RECORDS);
    await expect(readTraceFile(file)).rejects.toThrow(/no format that halo knows.*--mapping/);
    const { events } = await readTraceFile(file, { mappings: [saved(MAPPING)] });
    expect(events).toMatchObject([{ target: 'prompt', governance: 'approved' }, { trigger: 'self' }, { about: 'e2' }]);
  });

  it.each([
    ['schemaVersion: 1', 'schemaVersion: 2', /version 2/],
    ['^tune$', '(tune', /regular expression/],
    ['steps:', 'stepz:', /stepz/],
  ])('is refused with %s as %s', async (right, wrong, message) => {
    const mappings = [saved(MAPPING.replace(right, wrong))];
    await expect(readTraceFile(fileOf(RECORDS), { mappings })).rejects.toThrow(message);
  });

  it('has a JSON Schema', () => {
    expect(z.toJSONSchema(mappingSchema).properties).toHaveProperty('steps');
  });
});

it('says on the command line what it added and which line it left', async () => {
  const file = saved(`${jsonLines(MONDAY)}{"cut`);
  const { stdout, stderr, code } = await run(['trace', 'import', file, '--db', join(dirname(file), 'l.sqlite')]);
  expect(stdout).toContain('(claude-code-hooks): added 2 events');
  expect(stderr).toContain('trace.jsonl:3: is not a JSON object');
  expect(code).toBe(0);
});
