import { afterEach, beforeEach, expect, vi } from 'vitest';
import { z } from 'zod';
import { openClient } from '../../../src/core/model/index.ts';
import type { ClientOptions, Question, Tool } from '../../../src/core/model/types.ts';
import { messagesApi, type Script } from '../../support/messages-api.ts';
import { project } from '../../support/project.ts';

type Options = Parameters<typeof messagesApi>[0];
export type Body = Parameters<Options['reply']>[0];

export const MODEL = 'claude-haiku-5-5';
export const YES = { label: 'yes' };
export const ANSWER: Script = { json: YES };
export const CALL: Script = { tools: [{ name: 'read', input: { path: 'a.txt' } }] };

const rejections: string[][] = [];

/** Keeps the developer's settings from each test of the file, and fails a test on a rejection that it leaves. */
export function isolate(): void {
  beforeEach(() => {
    for (const name of ['API_KEY', 'AUTH_TOKEN', 'BASE_URL', 'CUSTOM_HEADERS']) vi.stubEnv(`ANTHROPIC_${name}`, '');
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
    expect(rejections.splice(0).flat()).toEqual([]);
  });
}

export function reader(text = 'the text of the file'): Tool {
  return { name: 'read', description: 'Reads a file.', input: z.object({ path: z.string() }), run: () => ({ text }) };
}

export function question(change: Partial<Question<unknown>> = {}): Question<unknown> {
  return {
    model: MODEL,
    system: 'Judge the work.',
    context: 'The work keeps notes.',
    ask: 'Does it remember?',
    tools: [reader()],
    output: z.object({ label: z.enum(['yes', 'no']) }),
    sample: 0,
    maxToolRounds: 5,
    maxOutputTokens: 1000,
    ...change,
  };
}

/** A list of replies is played in order, and its last one repeats. */
export async function serve(replies: Script[] | Options['reply'], options: Partial<Options> = {}) {
  const reply = Array.isArray(replies) ? (_: Body, n: number) => replies[n] ?? replies.at(-1) ?? {} : replies;
  const api = await messagesApi({ reply, ...options });
  rejections.push(api.rejected);
  const cacheDir = project({});
  const open = (change: ClientOptions = {}) =>
    openClient({ baseUrl: api.url, apiKey: api.key, cacheDir, pauseMs: 1, ...change });
  const ask = (change: Partial<Question<unknown>> = {}, client: ClientOptions = {}) =>
    open(client).ask(question(change));
  const posts = (path: string) => api.requests.filter((request) => request.method === 'POST' && request.path === path);
  return { api, cacheDir, open, ask, posts };
}

export const failure = (pattern: RegExp) => ({ failure: expect.stringMatching(pattern) });
const roundsIn = (body: Body) => body.messages.filter(({ role }) => role === 'assistant').length;
/** Calls the tool so many times, unless told to answer. */
export const callsThenAnswers = (rounds: number) => (body: Body) =>
  roundsIn(body) < rounds && body.tool_choice?.type !== 'none' ? CALL : ANSWER;
