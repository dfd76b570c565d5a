import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Script } from '../../support/messages-api.ts';
import { project } from '../../support/project.ts';
import { ANSWER, CALL, callsThenAnswers, failure, isolate, question, reader, serve, YES } from './asking.ts';

isolate();

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name));

describe('the budget', () => {
  it('is never passed, whatever parallel questions meet', async () => {
    const long = 'word'.repeat(1500);
    const script = fc.constantFrom<Script>(
      ANSWER,
      { ...CALL, text: long },
      { ...CALL, thinking: 'Look.' },
      { text: long.repeat(3) },
      { text: long, thinking: 'Hm.', stop: 'pause_turn' },
      { text: long, fault: 'dropped' },
      { fault: 'overloaded-mid-stream' },
      { fault: 'rate-limit' },
    );
    const run = fc.record({
      maxTokens: fc.integer({ min: 0, max: 30_000 }),
      sizes: fc.array(fc.integer({ min: 0, max: 3000 }), { minLength: 2, maxLength: 8 }),
      scripts: fc.array(script, { minLength: 1, maxLength: 5 }),
      batch: fc.boolean(),
      lacks: fc.subarray(['count-tokens', 'batches'] as const),
    });
    let fullest = 0;
    const property = fc.asyncProperty(run, async ({ maxTokens, sizes, scripts, batch, lacks }) => {
      const { api, open } = await serve((_, n) => scripts[n % scripts.length] ?? ANSWER, { lacks });
      const client = open({ maxTokens, batch, cache: false });
      const tools = [reader(long)];
      await Promise.all(
        sizes.map((size, sample) =>
          client.ask(question({ sample, tools, context: 'word'.repeat(size), maxOutputTokens: 2000 })),
        ),
      );
      expect(api.billed().total).toBeLessThanOrEqual(maxTokens);
      expect(api.rejected).toEqual([]);
      fullest = Math.max(fullest, api.billed().total / (maxTokens || 1));
    });
    await fc.assert(property, { seed: 5, numRuns: 40 });
    expect(fullest).toBeGreaterThan(0.9);
  });

  it('sends nothing that does not fit, and names the flag', async () => {
    const { api, ask } = await serve([ANSWER]);
    expect(await ask({}, { maxTokens: 300 })).toMatchObject(failure(/--max-tokens 300 leaves 300/));
    expect(api.messages).toEqual([]);
  });

  it('is charged for a request that timed out at a gateway, and not for one that was turned away', async () => {
    const timedOut = await serve([{ error: { status: 504, message: 'Timeout' } }, ANSWER]);
    expect(await timedOut.ask({}, { maxTokens: 1500 })).toMatchObject(failure(/--max-tokens/));
    const busy = await serve([{ fault: 'overloaded' }, ANSWER]);
    expect(await busy.ask({}, { maxTokens: 1500 })).toMatchObject({ value: YES });
  });

  it('ends the tool rounds in time for an answer, and a larger one goes on from there', async () => {
    const { api, ask } = await serve(callsThenAnswers(4));
    const tools = [reader('word'.repeat(1000))];
    expect(await ask({ tools }, { maxTokens: 6000 })).toMatchObject({ value: YES });
    expect(api.messages.at(-1)?.tool_choice).toEqual({ type: 'none' });
    expect((await ask({ tools })).usage.replayed).toBeGreaterThan(0);
    expect(api.messages.at(-1)?.messages).toHaveLength(9);
  });
});

describe('the disk cache', () => {
  it('makes a repeat free, holds no key, and does not answer another question', async () => {
    const { api, ask, cacheDir } = await serve(callsThenAnswers(2));
    await ask();
    const sent = api.requests.length;
    const usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, replayed: api.billed().total };
    expect(await ask({}, { maxTokens: 0 })).toEqual({ value: YES, usage });
    expect(api.requests).toHaveLength(sent);
    expect(filesIn(cacheDir).map((file) => readFileSync(file, 'utf8').includes(api.key))).toEqual([
      false,
      false,
      false,
    ]);
    for (const change of [{ sample: 1 }, { ask: 'Other?' }, { model: 'claude-opus-5-6' }]) {
      expect((await ask(change)).usage.replayed).toBe(0);
    }
    expect((await ask({}, { cache: false })).usage.replayed).toBe(0);
  });

  it('resumes a conversation after its last good reply', async () => {
    const { api, ask } = await serve([{ ...CALL, thinking: 'Look.' }, CALL, { text: '{"lab' }, ANSWER]);
    expect(await ask()).toHaveProperty('failure');
    expect(await ask()).toMatchObject({ value: YES });
    expect(api.messages).toHaveLength(4);
    expect(api.messages[3]).toEqual(api.messages[2]);
  });

  it.each<[string, (text: string) => string]>([
    ['empty', () => ''],
    ['cut off', (text) => text.slice(0, 100)],
    ['null', () => 'null'],
    ['edited', (text) => text.replace('yes', 'no')],
  ])('asks anew where an entry is %s', async (_, damage) => {
    const { api, ask, cacheDir } = await serve([ANSWER]);
    await ask();
    for (const file of filesIn(cacheDir)) writeFileSync(file, damage(readFileSync(file, 'utf8')));
    expect(await ask()).toMatchObject({ value: YES });
    expect(api.messages).toHaveLength(2);
  });

  it('is done without where it cannot be written', async () => {
    const { ask } = await serve(callsThenAnswers(1));
    // A file in the folder's place stops the superuser too, as a mode would not.
    expect(await ask({}, { cacheDir: project({ model: '' }) })).toMatchObject({ value: YES });
  });
});
