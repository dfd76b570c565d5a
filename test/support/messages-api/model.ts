import type { MessageBatchResult, MessageCreateParams } from '@anthropic-ai/sdk/resources/messages';
import { ApiError, invalid, PlayedError } from './errors.ts';
import { type Limits, type Models, modelTable } from './models.ts';
import { checkCreate, checkPrompt } from './rules.ts';
import { compose, faultError, type Script } from './script.ts';
import { Create, Prompt, parse } from './shapes.ts';
import { cacheUse, inputTokens } from './tokens.ts';

export interface Options {
  /** Called for each valid message request. `n` counts them from 0 and is the index into `messages`. */
  reply: (body: MessageCreateParams, n: number) => Script | Promise<Script>;
  key?: string;
  /** Ids, or ids with their limits. */
  models?: Models;
  /** Plays a local server. Without 'models' any model id is served; without 'auth' any key, or none. */
  lacks?: ('models' | 'count-tokens' | 'batches' | 'structured-output' | 'auth')[];
  /** Takes any `output_config` without a word, and hides it from `reply`. */
  ignoresOutputConfig?: boolean;
}

/** Checks, answers and bills message requests, however they arrive. */
export function model(options: Options, explain: (error: unknown) => ApiError) {
  const table = modelTable(options.models);
  const cache = new Set<string>();
  const paused: unknown[] = [];
  const messages: MessageCreateParams[] = [];
  const bill = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };

  function limits(id: string): Limits {
    const found = table.get(id) ?? (options.lacks?.includes('models') ? [...table.values()][0] : undefined);
    if (!found) throw new ApiError(404, `model: ${id}`);
    return found;
  }

  function heard(body: unknown): unknown {
    const { output_config, ...rest } = { ...(body as Partial<MessageCreateParams>) };
    if (options.ignoresOutputConfig) return rest;
    if (output_config?.format && options.lacks?.includes('structured-output'))
      invalid('output_config: Extra inputs are not permitted');
    return body;
  }

  function count(body: unknown): { input_tokens: number } {
    const prompt = parse(Prompt, heard(body));
    limits(prompt.model);
    checkPrompt(prompt);
    return { input_tokens: inputTokens(prompt) };
  }

  async function answer(body: unknown, batched = false) {
    const request = parse(Create, heard(body));
    checkPrompt(request);
    checkCreate(request, limits(request.model), paused);
    const { keys, usage } = cacheUse(request, cache);
    const n = messages.push(body as MessageCreateParams) - 1;
    const script = await options.reply(heard(body) as MessageCreateParams, n);
    const { fault, error } = script;
    if (error) throw new PlayedError(error.status, error.message, error);
    const breaksOff =
      fault === 'dropped' || fault === 'stalled' || (fault === 'overloaded-mid-stream' && request.stream);
    if (fault === 'expired' && batched) return { fault };
    if (fault && (batched || !breaksOff)) throw faultError(fault);
    const message = compose(script, request, usage);
    if (message.stop_reason === 'pause_turn') paused.push(message.content.at(-1));
    for (const key of keys) cache.add(key);
    // A reply that breaks off is billed for what its first event reports.
    const output = fault ? 1 : message.usage.output_tokens;
    bill.input += usage.input_tokens;
    bill.cacheRead += usage.cache_read_input_tokens;
    bill.cacheWrite += usage.cache_creation_input_tokens;
    bill.output += output;
    bill.total += inputTokens(request) + output;
    return { message, fault, stream: request.stream };
  }

  async function answerInBatch(body: unknown): Promise<MessageBatchResult> {
    try {
      const { message } = await answer(body, true);
      if (!message) return { type: 'expired' };
      return { type: 'succeeded', message: { ...message, usage: { ...message.usage, service_tier: 'batch' } } };
    } catch (error) {
      return { type: 'errored', error: explain(error).body };
    }
  }

  return { ids: [...table.keys()], messages, limits, count, answer, answerInBatch, billed: () => ({ ...bill }) };
}
