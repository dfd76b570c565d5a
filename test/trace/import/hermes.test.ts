import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readTraceFile } from '../../../src/trace/import/index.ts';
import { code } from '../../support/cells.ts';
import { project } from '../../support/project.ts';
import { FACT, fileOf, outline } from './support.ts';

type Hook = [name: string, keywords: Record<string, unknown>];

function turn(session_id: string, user_message: unknown = 'Note my allergy') {
  const ids = { session_id, turn_id: `${session_id}:1`, task_id: 'task' };
  const said = { ...ids, user_message, conversation_history: [], platform: 'cli' };
  const tool = (tool_name: string, args: object, result: object = { success: true }, status = 'ok'): Hook => [
    'post_tool_call',
    { ...ids, tool_name, args, result: JSON.stringify(result), tool_call_id: 'call_0', status, error_message: null },
  ];
  return {
    tool,
    prompt: ['pre_llm_call', said] as Hook,
    request: (sent: object): Hook => ['pre_api_request', { ...said, ...sent }],
    reply: (assistant_response: string): Hook => ['post_llm_call', { ...said, assistant_response }],
  };
}

/** As Hermes Agent gives them to a shell hook. */
async function read(...hooks: Hook[]) {
  const payloads = hooks.map(([hook_event_name, { session_id, tool_name = null, args = null, ...extra }]) => {
    return { hook_event_name, tool_name, tool_input: args, session_id, cwd: '/', extra };
  });
  return (await readTraceFile(fileOf(payloads))).events;
}

const [mon, tue] = [turn('mon'), turn('tue', 'Lunch?')];
const ADD = { action: 'add', target: 'user', content: FACT };

it.each([
  { request_messages: [{ role: 'system', content: `USER PROFILE\n${FACT}` }] },
  { request_messages: [{ role: 'user' }], request: { body: { system: [{ type: 'text', text: FACT }] } } },
])("links a reply to the memory in its system prompt, through the manual's plugin (%#)", async (sent) => {
  const manual = readFileSync(new URL('../../../docs/traces.md', import.meta.url), 'utf8');
  const home = project({ 'plugin.py': /### Hermes Agent.*?```python\n(.*?)```/s.exec(manual)?.[1] ?? '' });
  const host = code`
    import json, sys, types, plugin
    hooks = {}
    plugin.register(types.SimpleNamespace(register_hook=hooks.__setitem__))
    plugin.FILE = "hooks.jsonl"
    for name, keywords in json.load(sys.stdin):
        assert hooks[name](**keywords) is None`;
  const hooks = [mon.prompt, mon.tool('memory', ADD), tue.prompt, tue.request(sent), tue.reply('Soup')];
  execFileSync('python3', ['-c', host], { cwd: home, input: JSON.stringify(hooks) });
  const file = join(home, 'hooks.jsonl');
  const { events } = await readTraceFile(file);
  expect(outline(events)).toEqual(['e1 observe', 'e2 remember e1', 'e3 observe', 'e4 act e3 ~e2']);
  expect(events[3]).toMatchObject({ agent: 'hermes', session: 'tue', format: 'hermes', trigger: 'request' });
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it.each([
  ['remember', mon.tool('memory', { target: 'user', operations: [{ action: 'remove' }, ADD] })],
  ['act', mon.tool('memory', { action: 'remove', target: 'user', old_text: 'peanuts' })],
  ['act', mon.tool('memory', ADD, { success: true, staged: true })],
  ['act', mon.tool('memory', ADD, { success: false })],
  ['act', mon.tool('memory', ADD, {}, 'blocked')],
  ['recall', mon.tool('session_search', { query: 'allergy' })],
])('gives %s for %j', async (kind, hook) => {
  expect((await read(hook))[0].kind).toBe(kind);
});

it('links a skill that is read to its revision by name', async () => {
  const patch = mon.tool('skill_manage', { action: 'patch', name: 'lunch', old_string: 'nuts', new_string: 'soup' });
  const events = await read(
    patch,
    tue.tool('skill_view', { name: 'lunch' }),
    turn('wed').tool('skill_view', { name: 'tea' }),
  );
  expect(outline(events)).toEqual(['e1 revise', 'e2 recall ~e1', 'e3 recall']);
  expect(events[0].target).toBe('skills/lunch/SKILL.md');
});

it('keeps only the writes of a review after a turn, and takes silence for no reply', async () => {
  const review = turn('mon', 'Review the conversation above and consider saving to memory if appropriate.');
  const events = await read(review.prompt, review.tool('memory', ADD), review.reply('Saved.'), tue.reply('[SILENT]'));
  expect(outline(events)).toEqual(['e1 remember']);
});

it('takes the words of a prompt that has an image', async () => {
  const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };
  const shown = turn('mon', [{ type: 'text', text: 'Is this safe?' }, image]);
  expect((await read(shown.prompt, shown.reply('Yes'))).map(({ summary }) => summary)).toEqual([
    'Is this safe?',
    'Yes',
  ]);
});
