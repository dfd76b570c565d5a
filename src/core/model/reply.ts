import type Anthropic from '@anthropic-ai/sdk';
import type { ZodType } from 'zod';
import { parseJson } from '../quietly.ts';
import { Failure, quote } from './faults.ts';

export interface Reply {
  message: Anthropic.Message;
  /** The `max_tokens` of its request. */
  maxTokens: number;
  /** The budget made that lower than was wanted. */
  lowered: boolean;
}

/** The server's reply is whole, but not of the form that was asked for. */
export class Misfit extends Failure {}

export type Step<Output> = { value: Output } | { calls: Anthropic.ToolUseBlock[] } | { paused: true };

export function textOf(content: Anthropic.ContentBlockParam[]): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

export function callsIn({ message }: Reply): Anthropic.ToolUseBlock[] {
  return message.content.filter((block) => block.type === 'tool_use');
}

export interface Expected<Output> {
  output: ZodType<Output>;
  allowFence: boolean;
  /** The text of this turn before it was paused. */
  begun: string;
  key: string | undefined;
}

export function readReply<Output>(reply: Reply, expected: Expected<Output>): Step<Output> {
  const { message, maxTokens, lowered } = reply;
  const calls = callsIn(reply);
  const reason = message.stop_reason;
  switch (reason) {
    case 'tool_use':
      if (calls.length === 0) throw new Failure('The model stopped to call a tool, and named none.');
      return { calls };
    case 'end_turn':
    case 'stop_sequence':
      // Some local servers end a turn of tool calls in this way.
      return calls.length > 0 ? { calls } : { value: parse(textOf(message.content), expected) };
    case 'pause_turn':
      return calls.length > 0 ? { calls } : { paused: true };
    case 'max_tokens':
      throw new Failure(
        lowered
          ? `The reply was cut off at the ${maxTokens} tokens that --max-tokens left for it; raise it and run again.`
          : `The reply was cut off at its limit of ${maxTokens} tokens.`,
      );
    case 'refusal': {
      const why = message.stop_details?.explanation ?? message.stop_details?.category;
      throw new Failure(`The model refused to answer${why ? ` (${quote(why, expected.key)})` : ''}.`);
    }
    case 'model_context_window_exceeded':
      throw new Failure("The reply ran past the model's context window; choose a model with a larger one.");
    case 'schema_enforcement_failed':
      throw new Failure('The server could not hold the reply to the schema; run again to ask anew.');
    default:
      throw new Failure(`The reply stopped for an unknown reason (${quote(String(reason satisfies null))}).`);
  }
}

function parse<Output>(text: string, { output, allowFence, begun, key }: Expected<Output>): Output {
  const fenced = /^```(?:json)?[ \t]*\r?\n([\s\S]*)```$/im.exec(text.trim())?.[1];
  const readings = [text, begun + text, ...(allowFence && fenced ? [fenced] : [])];
  const json = readings.map(parseJson).find((value) => value !== undefined);
  if (json === undefined) {
    if (!text.trim()) throw new Misfit('The reply is empty.');
    if (fenced && !allowFence) throw new Misfit('The reply has a code fence where plain JSON was required.');
    throw new Misfit(`The reply is not whole JSON (${quote(text, key)}).`);
  }
  const parsed = output.safeParse(json);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'the whole'}: ${message}`);
  throw new Misfit(`The reply does not fit the schema (${quote(faults.join('; '), key)}).`);
}
