import { z } from 'zod';
import type { Ask } from '../types.ts';
import { situationOf, textOf } from './texts.ts';
import type { Opine } from './types.ts';

const answerSchema = z.object({ better: z.enum(['first', 'second', 'tie']), reason: z.string().nullish() });
const UNREADABLE = 'The judge must answer {"better": "first" | "second" | "tie"}, with any "reason" as a string.';

export function commandOpinion(ask: Ask, rubric: string): Opine {
  return async ({ input, first, second }) => {
    try {
      const question = { situation: situationOf(input), rubric, first: textOf(first), second: textOf(second) };
      const { data } = answerSchema.safeParse(await ask(question));
      if (!data) return { failure: UNREADABLE, tokens: 0 };
      return { better: data.better, reason: data.reason ?? undefined, tokens: 0 };
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error), tokens: 0 };
    }
  };
}
