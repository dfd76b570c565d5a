import { describe, expect, it, vi } from 'vitest';
import { preview } from '../../../src/core/model/index.ts';
import { replySchema } from '../../../src/read/panel/reply.ts';
import { readingTools } from '../../../src/read/panel/tools.ts';
import { ANSWER, CALL, callsThenAnswers, failure, isolate, MODEL, question, reader, serve, YES } from './asking.ts';

isolate();

describe('a conversation', () => {
  it.each(['end_turn', 'stop_sequence'] as const)('ends at %s, having sent what the preview shows', async (stop) => {
    const { api, ask } = await serve([{ ...ANSWER, stop }]);
    expect(await ask()).toMatchObject({ value: YES });
    expect(api.messages).toEqual([{ ...preview(question()).request, stream: true }]);
  });

  it("takes the review's schema and tools", async () => {
    const parts = { models: [], inputs: [], stores: [] };
    const json = { ...parts, channels: [], steps: [], disputes: [], judgements: [] };
    const { api, ask } = await serve([{ json }]);
    const tools = readingTools({ all: [] } as never, new Set());
    expect(await ask({ output: replySchema, tools }, { maxTokens: 100_000 })).toMatchObject({ value: json });
    expect(api.messages[0]?.output_config?.format).toBeDefined();
  });

  it('answers every call of a turn, the wrong ones too', async () => {
    const broken = { ...reader(), name: 'broken', run: () => JSON.parse('/home/private') };
    const tools = [reader('half 😀'.slice(0, -1)), { ...reader(''), name: 'blank' }, broken];
    const calls = ['read', 'blank', 'broken', 'write'].map((name) => ({ name, input: { path: 'a' } }));
    const turn = { thinking: 'Look first.', text: '\n', tools: [...calls, { name: 'read', input: { path: 1 } }] };
    const { api, ask } = await serve([turn, ANSWER]);
    expect(await ask({ tools })).toMatchObject({ value: YES });
    expect(api.messages[1]?.messages[1]?.content[0]).toMatchObject({ type: 'thinking', thinking: 'Look first.' });
    expect(api.messages[1]?.messages[2]?.content).toMatchObject([
      { content: 'half \uFFFD' },
      { type: 'tool_result' },
      { is_error: true, content: expect.not.stringContaining('/home') },
      { is_error: true, content: expect.stringContaining('read, blank, broken') },
      { is_error: true, content: expect.stringContaining('path') },
    ]);
  });

  it('demands an answer after the last round, and fails a model that calls on', async () => {
    const { api, ask } = await serve(callsThenAnswers(9));
    expect(await ask({ maxToolRounds: 2 })).toMatchObject({ value: YES });
    expect(api.messages.map(({ tool_choice }) => tool_choice?.type)).toEqual([undefined, undefined, 'none']);
    const stubborn = await serve([CALL]);
    expect(await stubborn.ask({ maxToolRounds: 1 })).toMatchObject(failure(/had to answer/));
  });

  it.each(['schema_enforcement_failed', 'refusal', 'max_tokens'] as const)('runs no call after %s', async (stop) => {
    const run = vi.fn(() => ({ text: '' }));
    const { ask } = await serve([{ ...CALL, stop }, ANSWER]);
    expect(await ask({ tools: [{ ...reader(), run }] })).toHaveProperty('failure');
    expect(run).not.toHaveBeenCalled();
  });

  it.each([5, 0])('sends a paused turn back as it was, with %i rounds left', async (maxToolRounds) => {
    const { ask } = await serve([{ thinking: 'Hm.', text: '{"label":', stop: 'pause_turn' }, { text: '"yes"}' }]);
    expect(await ask({ maxToolRounds })).toMatchObject({ value: YES });
  });

  it('leaves out a result that the window cannot hold', async () => {
    const { api, ask } = await serve(callsThenAnswers(9), {
      models: { [MODEL]: { max_input_tokens: 8000, max_tokens: 500 } },
    });
    expect(await ask({ tools: [reader('word'.repeat(9000))] })).toMatchObject({ value: YES });
    expect(JSON.stringify(api.messages[1])).toContain('no room');
  });

  it('writes a shared context to the prompt cache once, and reports what was billed', async () => {
    const { api, open } = await serve(callsThenAnswers(2));
    const client = open();
    const context = 'word'.repeat(5000);
    const answers = await Promise.all([0, 1, 2].map((sample) => client.ask(question({ context, sample }))));
    const { total: _, ...billed } = api.billed();
    for (const [field, tokens] of Object.entries(billed)) {
      expect(answers.reduce((sum, { usage }) => sum + usage[field as keyof typeof billed], 0)).toBe(tokens);
    }
    expect(billed.cacheWrite).toBeLessThan(6000);
    expect(billed.cacheRead).toBeGreaterThan(8 * 5000);
  });
});

describe('a local server', () => {
  const fenced = { text: '```json\n{"label": "yes"}\n```' };

  it('gets the schema in the prompt if it lists no structured output', async () => {
    const { api, ask } = await serve([fenced], { lacks: ['structured-output'] });
    expect(await ask()).toMatchObject({ value: YES });
    expect(JSON.stringify(api.messages[0]?.system)).toContain('JSON Schema');
  });

  it('needs no key, list or count, and rejects the format only once', async () => {
    const { api, open, posts } = await serve([ANSWER], {
      lacks: ['auth', 'models', 'count-tokens', 'structured-output'],
    });
    const client = open({ apiKey: undefined, maxTokens: 50_000 });
    await client.check(['small']);
    for (const sample of [0, 1])
      expect(await client.ask(question({ model: 'small', sample, tools: [] }))).toMatchObject({ value: YES });
    expect(api.rejected.splice(0)).toEqual(['output_config: Extra inputs are not permitted']);
    expect(posts('/v1/messages/count_tokens')).toHaveLength(1);
  });

  it('is asked anew if it ignores the format', async () => {
    const { api, ask } = await serve(
      (body) => (JSON.stringify(body.system).includes('JSON Schema') ? ANSWER : { text: 'Yes, it does.' }),
      { lacks: ['models'], ignoresOutputConfig: true },
    );
    expect(await ask({ tools: [] })).toMatchObject({ value: YES });
    expect(await ask({ tools: [] })).toMatchObject({ value: YES });
    expect(api.messages).toHaveLength(2);
  });

  it('lets the model call tools where a format would hold the whole reply, as on vLLM', async () => {
    const run = vi.fn(() => ({ text: 'notes' }));
    const { ask } = await serve((body) => (body.output_config ? ANSWER : callsThenAnswers(1)(body)), {
      lacks: ['models'],
    });
    expect(await ask({ tools: [{ ...reader(), run }] })).toMatchObject({ value: YES });
    expect(run).toHaveBeenCalledOnce();
  });

  it('is asked with no tools, and with what they gave, if it ignores tool_choice', async () => {
    const { api, ask } = await serve((body) => (body.tools ? { ...CALL, thinking: 'Look.' } : ANSWER));
    expect(await ask({ maxToolRounds: 1 })).toMatchObject({ value: YES });
    expect(JSON.stringify(api.messages[2]?.messages)).toMatch(/a\.txt.*the text of the file.*final answer now/);
    expect(await ask({ maxToolRounds: 1 })).toMatchObject({ value: YES });
    expect(api.messages).toHaveLength(3);
  });

  it('is sent nothing that the given window cannot hold', async () => {
    const { api, ask } = await serve([ANSWER], { lacks: ['models', 'count-tokens'] });
    const context = 'word '.repeat(3000);
    expect(await ask({ context }, { contextWindow: 4096 })).toMatchObject(failure(/context window of 4096/));
    expect(api.messages).toEqual([]);
    expect(await ask({ context }, { contextWindow: 8192 })).toMatchObject({ value: YES });
  });

  it('still fails an unknown label', async () => {
    const { ask } = await serve([{ json: { label: 'maybe' } }], { lacks: ['structured-output'] });
    expect(await ask()).toMatchObject(failure(/does not fit/));
  });
});
