import { z } from 'zod';
import {
  type Client,
  digest,
  InputError,
  openClient,
  openRedactor,
  openStore,
  type Question,
  readPrompt,
} from '../../core/index.ts';
import type { JudgeSpec } from '../types.ts';
import { situationOf, textOf } from './texts.ts';
import type { JudgeOptions, Opine, Opinion, Pair } from './types.ts';

const MOST_CHARACTERS = 400_000;
const MOST_OUTPUT_TOKENS = 4000;

// The reason comes first, so that the choice follows from it.
const answerSchema = z.object({ reason: z.string(), better: z.enum(['first', 'second', 'tie']) });

type Spec = Extract<JudgeSpec, { kind: 'model' }>;
type Answer = z.infer<typeof answerSchema>;

/** The client's messages name the flags of `halo read`. */
function inCaseWords(message: string): string {
  return message
    .replaceAll('--base-url', 'judge.baseUrl')
    .replaceAll('--model', 'judge.model')
    .replace('--max-silence allows', 'the limit is');
}

async function connect({ model, baseUrl }: Spec, maxTokens: number | undefined): Promise<Client> {
  const client = openClient({ baseUrl, maxTokens, cache: false });
  try {
    await client.check([model]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`The judge cannot start. ${inCaseWords(error.message)}`) : error;
  }
  return client;
}

/** Each section is one line of JSON without a `<`, so no text in it can open or close another. */
function writeSections({ input, first, second }: Pair, rubric: string): string {
  const texts = [rubric, situationOf(input), textOf(first), textOf(second)].map((text) => ({ text }));
  const { redact } = openRedactor({ texts });
  const safe = (_: string, value: unknown): unknown => (typeof value === 'string' ? redact(value) : value);
  return Object.entries({ rubric, situation: { about: input.situation, sessions: input.sessions }, first, second })
    .map(([tag, value]) => `<${tag}>\n${JSON.stringify(value, safe).replaceAll('<', '\\u003c')}\n</${tag}>`)
    .join('\n\n');
}

export async function modelOpinion(spec: Spec, rubric: string, options: JudgeOptions): Promise<Opine> {
  const client = options.replayOnly ? undefined : await connect(spec, options.maxTokens);
  // The client's own cache cannot be read without a key, and it asks the server for what it lacks.
  const kept = openStore<Answer>('opinions', { cacheDir: options.cacheDir });
  const pending = new Map<string, Promise<Opinion>>();
  const [system, task] = [readPrompt('judge'), readPrompt('judge-task')];

  async function ask(key: string, question: Question<Answer>): Promise<Opinion> {
    const known = answerSchema.safeParse(kept.get(key)).data;
    if (known) return { ...known, tokens: 0 };
    if (!client) return { failure: "The judge's answer was never recorded. Run again without --replay.", tokens: 0 };
    const { usage, ...answer } = await client.ask(question);
    const tokens = usage.input + usage.output + usage.cacheRead + usage.cacheWrite;
    if ('failure' in answer) return { failure: inCaseWords(answer.failure), tokens };
    kept.set(key, answer.value);
    return { ...answer.value, tokens };
  }

  return async (pair) => {
    if (situationOf(pair.input).length + textOf(pair.first).length + textOf(pair.second).length > MOST_CHARACTERS) {
      return { failure: `The situation and both outputs pass the limit of ${MOST_CHARACTERS} characters.`, tokens: 0 };
    }
    const question: Question<Answer> = {
      model: spec.model,
      system,
      // Nothing long is shared between questions, and writing to the prompt cache costs extra.
      context: '',
      ask: `${writeSections(pair, rubric)}\n\n${task}`,
      tools: [],
      output: answerSchema,
      sample: pair.sample,
      maxToolRounds: 0,
      maxOutputTokens: MOST_OUTPUT_TOKENS,
    };
    const key = digest([spec.baseUrl, spec.model, system, question.ask, pair.sample]);
    // Two arms with one output share one answer, or a replay would give one of them the other's.
    const shared = pending.get(key);
    if (shared) return { ...(await shared), tokens: 0 };
    const opinion = ask(key, question).finally(() => pending.delete(key));
    pending.set(key, opinion);
    return opinion;
  };
}
