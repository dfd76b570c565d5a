import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importFiles, readTraceFile } from '../../../src/trace/import/index.ts';
import { openLedger } from '../../../src/trace/ledger/index.ts';
import { project } from '../../support/project.ts';

const FACT = 'The spare key hangs behind the green watering can in the shed';
const POLL = '[Mon 09:00] Follow the heartbeat monitor scratch context when provided.';

function run(runId: string, sessionId = 's1', trigger = 'user') {
  const ids = { runId, sessionId };
  const model = { ...ids, provider: 'p', model: 'm' };
  return {
    prompt: (prompt: string) => ({ hook: 'llm_input', event: { ...model, prompt }, ctx: { ...ids, trigger } }),
    reply: (text: string, systemPrompt = 'Be brief.') => ({
      hook: 'llm_output',
      event: { ...model, assistantTexts: ['One moment.', text] },
      ctx: { ...ids, trigger },
      systemPrompt,
    }),
    tool(toolName: string, params: object, text = 'Done', error?: string) {
      const event = { toolName, params, runId, toolCallId: 'call_0' };
      return [
        { hook: 'before_tool_call', event, ctx: ids },
        {
          hook: 'after_tool_call',
          event: { ...event, result: { content: [{ type: 'text', text }] }, error },
          ctx: ids,
        },
      ];
    },
  };
}

const saved = (records: object[]) =>
  join(project({ 'hooks.jsonl': records.map((record) => `${JSON.stringify(record)}\n`).join('') }), 'hooks.jsonl');

async function convert(...records: (object | object[])[]) {
  const { events, problems } = await readTraceFile(saved(records.flat()));
  expect(problems).toEqual([]);
  return events;
}

describe('the hooks of OpenClaw', () => {
  const [one, two] = [run('r1'), run('r2', 's2')];
  const write = one.tool('write', { path: 'memory/2026-01-05.md', content: FACT });

  it('links a call and a reply to the prompt of their run, and a result to its call', async () => {
    const events = await convert(one.prompt('Disk?'), one.tool('exec', { command: 'df' }, '41%'), one.reply('Fine.'));
    expect(events).toMatchObject([
      { id: 'e1', kind: 'observe', agent: 'openclaw', session: 's1', format: 'openclaw', uses: [] },
      { id: 'e2', kind: 'act', form: 'execution', trigger: 'request', uses: ['e1'] },
      { kind: 'outcome', about: 'e2', summary: 'exec returned: 41%' },
      { kind: 'act', form: 'communication', summary: 'Fine.', uses: ['e1'] },
    ]);
  });

  it('links by run, however the runs interleave and though they share a call id', async () => {
    const turns = fc.shuffledSubarray([0, 0, 0, 1, 1, 1, 2, 2, 2], { minLength: 9 });
    const property = fc.asyncProperty(turns, async (order) => {
      const runs = [0, 1, 2].map((n) => [run(`r${n}`).prompt(`${n}`), ...run(`r${n}`).tool('exec', { n }, `${n}`)]);
      const events = await convert(order.flatMap((n) => runs[n]?.shift() ?? []));
      const runOf = new Map(events.map(({ id, summary }) => [id, summary.at(-1)]));
      expect(events).toHaveLength(9);
      for (const { id, kind, uses } of events) {
        expect(uses.map((used) => runOf.get(used))).toEqual(kind === 'observe' ? [] : [runOf.get(id)]);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it.each([
    ['heartbeat', POLL, 'self'],
    ['heartbeat', 'A scheduled reminder has been triggered. Water the ferns.', 'request'],
    ['heartbeat', 'Run the following periodic tasks: ferns', 'request'],
    ['heartbeat', `System: [09:00] Background task done\n\n${POLL}`, 'request'],
    ['cron', POLL, 'request'],
    ['user', POLL, 'request'],
  ])('takes a %s run with the prompt %j as %s', async (cause, prompt, trigger) => {
    const wake = run('r1', 's1', cause);
    const events = await convert(
      wake.prompt(prompt),
      wake.tool('exec', { command: 'df' }),
      wake.reply('Disk is full.'),
    );
    expect(events.filter(({ kind }) => kind === 'act')).toMatchObject([{ trigger }, { trigger }]);
  });

  it('takes an alert as an action, and silence as none', async () => {
    const wake = run('r1', 's1', 'heartbeat');
    const respond = (notify: boolean) => wake.tool('heartbeat_respond', { notify, notificationText: 'Rain soon' });
    expect(await convert(wake.prompt(POLL), respond(true))).toMatchObject([
      { kind: 'observe' },
      { kind: 'act', summary: 'Rain soon', trigger: 'self', form: 'communication' },
    ]);
    for (const silence of [respond(false), wake.reply('NO_REPLY'), wake.reply('All well. HEARTBEAT_OK')]) {
      expect(await convert(wake.prompt(POLL), silence)).toMatchObject([{ kind: 'observe' }]);
    }
  });

  it('keeps only the write of a run that saves notes', async () => {
    const flush = run('r1', 's1', 'memory');
    expect(await convert(flush.prompt('Save notes.'), write, flush.reply('Saved.'))).toMatchObject([
      { kind: 'remember', uses: [] },
    ]);
  });

  it('links a search or a system prompt to the write whose text it holds', async () => {
    const search = (text: string) =>
      two.tool('memory_search', { query: 'key' }, JSON.stringify({ results: [{ text }] }));
    expect((await convert(write, search(FACT)))[1]).toMatchObject({ kind: 'recall', uses: ['e1'], inferred: ['e1'] });
    expect((await convert(write, search('The key is lost')))[1]).toMatchObject({ kind: 'recall', uses: [] });
    expect((await convert(write, two.reply('Shed.', `Notes\n${FACT}`)))[1]).toMatchObject({ inferred: ['e1'] });
    expect((await convert(write, two.reply('Shed.')))[1]).toMatchObject({ uses: [] });
  });

  it.each([
    ['write', { path: 'USER.md', content: FACT }, 'remember'],
    ['write', { path: '/home/a/.openclaw-work/workspace/memory/a.md', content: FACT }, 'remember'],
    ['write', { path: '/srv/app/memory/a.md', content: FACT }, 'act'],
    ['write', { path: 'docs/USER.md', content: FACT }, 'act'],
    ['edit', { path: 'skills/trips/SKILL.md', edits: [{ oldText: 'a', newText: FACT }] }, 'revise'],
    ['read', { path: 'skills/trips/SKILL.md' }, 'recall'],
    ['read', { path: 'skills.md' }, 'observe'],
    ['skill_workshop', { action: 'apply', proposal_id: 'p1' }, 'revise'],
    ['skill_workshop', { action: 'create', target: 'personal', proposal_content: FACT }, 'revise'],
    ['skill_workshop', { action: 'create', proposal_content: FACT }, 'act'],
    ['skill_workshop', { action: 'inspect', proposal_id: 'p1' }, 'observe'],
  ])('takes %s %j as %s', async (tool, params, kind) => {
    expect((await convert(one.tool(tool, params)))[0]?.kind).toBe(kind);
  });

  it('does not take a failed write as kept', async () => {
    const events = await convert(one.tool('write', { path: 'USER.md', content: FACT }, '', 'Disk is full'));
    expect(events.map(({ kind }) => kind)).toEqual(['act', 'outcome']);
  });

  it('adds nothing on a second import', async () => {
    const file = saved([one.prompt('Note this.'), ...write, one.reply('Noted.')]);
    const ledger = await openLedger(`${file}.sqlite`, { create: true });
    const counts = [(await importFiles(ledger, [file])).added, (await importFiles(ledger, [file])).added];
    ledger.close();
    expect(counts).toEqual([3, 0]);
  });
});
