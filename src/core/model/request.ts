import type Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import { z } from 'zod';
import { readPrompt } from './prompts.ts';
import type { Question } from './types.ts';

/** A request but for `max_tokens`, which depends on the budget. */
export type Request = Pick<
  Anthropic.MessageCreateParamsNonStreaming,
  'model' | 'system' | 'messages' | 'tools' | 'tool_choice' | 'output_config'
>;

export interface Turn {
  role: 'user' | 'assistant';
  content: Anthropic.ContentBlockParam[];
}

/** How one request of a conversation is put. */
export interface Manner {
  /** The schema stands in the prompt, for a server without structured output. */
  fallback: boolean;
  mustAnswer: boolean;
}

const BREAKPOINT = { cache_control: { type: 'ephemeral' } } as const;

/** The API rejects half a surrogate pair, which a cut through an emoji leaves. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Cs}/gu, '\uFFFD');
}

/** The API rejects a blank text block. */
function textBlocks(text: string): Anthropic.TextBlockParam[] {
  return text.trim() ? [{ type: 'text', text: wellFormed(text) }] : [];
}

export function firstTurn({ context, ask }: Question<unknown>): Turn {
  const shared = textBlocks(context).map((block) => ({ ...block, ...BREAKPOINT }));
  return { role: 'user', content: [...shared, ...textBlocks(ask)] };
}

/** Thinking is bound to the conversation before it: the API rejects it once the system prompt has changed. */
export function withoutThinking(turns: Turn[]): Turn[] {
  return turns
    .map(({ role, content }) => ({
      role,
      content: content.filter(({ type }) => type !== 'thinking' && type !== 'redacted_thinking'),
    }))
    .filter(({ content }) => content.length > 0);
}

/** A round of batches can outlast the five minutes for which a prompt is cached by default. */
export function cachedForAnHour(request: Request): Request {
  const lasting = (block: Anthropic.ContentBlockParam): Anthropic.ContentBlockParam =>
    'cache_control' in block ? { ...block, cache_control: { ...BREAKPOINT.cache_control, ttl: '1h' } } : block;
  const messages = request.messages.map((turn) =>
    turn.role === 'user' && Array.isArray(turn.content) ? { ...turn, content: turn.content.map(lasting) } : turn,
  );
  return { ...request, messages };
}

/** The last request for a server that ignores `tool_choice`. With no tools on offer, the earlier calls must be text. */
export function buildWithoutTools(question: Question<unknown>, turns: Turn[], fallback: boolean): Request {
  const told = (block: Anthropic.ContentBlockParam): Anthropic.ContentBlockParam[] => {
    if (block.type === 'tool_result')
      return textBlocks(`${readPrompt('answer-past-result')}\n${block.content ?? ''}\n`);
    if (block.type !== 'tool_use') return [block];
    return textBlocks(`${readPrompt('answer-past-call')} ${block.name} ${JSON.stringify(block.input)}\n`);
  };
  const plain = withoutThinking(turns).map(({ role, content }) => ({ role, content: content.flatMap(told) }));
  plain.findLast(({ role }) => role === 'user')?.content.push(...textBlocks(readPrompt('answer-now')));
  return buildRequest({ ...question, tools: [] }, plain, { fallback, mustAnswer: true });
}

function jsonSchema(type: z.ZodType): Record<string, unknown> {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(type, { io: 'input' });
  return schema;
}

export function buildRequest(question: Question<unknown>, turns: Turn[], { fallback, mustAnswer }: Manner): Request {
  const system = textBlocks(question.system);
  if (fallback) {
    system.push(...textBlocks(`${readPrompt('answer-schema')}\n\n${JSON.stringify(jsonSchema(question.output))}`));
  }
  const tools = question.tools.map(({ name, description, input }) => ({
    name,
    description,
    input_schema: { ...jsonSchema(input), type: 'object' as const },
  }));
  // What stands before a paused turn must stay as it was, or the API rejects that turn's thinking.
  const lastAsked = turns.findLastIndex(({ role }) => role === 'user');
  const messages = turns.map((turn, index) => {
    if (index !== lastAsked || tools.length === 0) return turn;
    // Writing to the prompt cache costs extra, so it is done only where another request may follow.
    const content = mustAnswer
      ? [...turn.content, ...textBlocks(readPrompt('answer-now'))]
      : turn.content.map((block, at) => (at === turn.content.length - 1 ? { ...block, ...BREAKPOINT } : block));
    return { ...turn, content };
  });
  // With its `parse`, the SDK would parse the reply before its stop reason is known.
  const { type, schema } = zodOutputFormat(question.output);
  return {
    model: question.model,
    ...(system.length > 0 && { system }),
    ...(tools.length > 0 && { tools }),
    ...(tools.length > 0 && mustAnswer && { tool_choice: { type: 'none' } }),
    ...(!fallback && { output_config: { format: { type, schema } } }),
    messages,
  };
}
