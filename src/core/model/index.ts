import { InputError } from '../errors.ts';
import { converse, type Services } from './conversation.ts';
import { openEndpoint } from './endpoint.ts';
import { explain } from './faults.ts';
import { Models } from './models.ts';
import { buildRequest, firstTurn } from './request.ts';
import { Sender } from './sender.ts';
import { openStore } from './store.ts';
import { noUsage, sizeByBytes } from './tokens.ts';
import type { Answer, Client, ClientOptions, Preview, Question } from './types.ts';

/** Sends nothing and throws nothing: `check` reports bad options. */
export function openClient(options: ClientOptions): Client {
  let active = 0;
  let holds = 0;
  let services: Services | undefined;
  /** The tokens of `check`, which the next answer reports. */
  let unreported = noUsage();

  function open(): Services {
    if (services) return services;
    const { maxTokens } = options;
    if (maxTokens !== undefined && !(Number.isSafeInteger(maxTokens) && maxTokens >= 0)) {
      throw new InputError('--max-tokens must be a whole number, such as 500000.');
    }
    for (const [flag, value] of [
      ['--max-silence', options.maxSilence],
      ['--context-window', options.contextWindow],
    ] as const) {
      if (value !== undefined && !(value > 0)) throw new InputError(`${flag} must be above 0.`);
    }
    const sender = new Sender(openEndpoint(options), options, (waiting) => holds === 0 && waiting >= active);
    services = {
      sender,
      models: new Models(sender, options.contextWindow),
      replies: openStore('replies', options),
      active: () => active,
    };
    return services;
  }

  return {
    async check(ids: string[]): Promise<void> {
      const { models } = open();
      for (const id of new Set(ids)) await models.check(id, options.batch ?? false, unreported);
    },

    async ask<Output>(question: Question<Output>): Promise<Answer<Output>> {
      const usage = unreported;
      unreported = noUsage();
      active++;
      try {
        return { value: await converse(question, open(), usage), usage };
      } catch (error) {
        if (services) return { failure: explain(error, services.sender.endpoint), usage };
        if (error instanceof InputError) return { failure: error.message, usage };
        throw error;
      } finally {
        active--;
        services?.sender.nudge();
      }
    },

    hold(): () => void {
      let held = true;
      holds++;
      return () => {
        if (held) holds--;
        held = false;
        services?.sender.nudge();
      };
    },
  };
}

/** The estimate is a token for three bytes, and covers the first request alone: tool rounds send it again. */
export function preview(question: Question<unknown>): Preview {
  const manner = { fallback: false, mustAnswer: question.maxToolRounds <= 0 };
  const request = buildRequest(question, [firstTurn(question)], manner);
  return {
    request: { ...request, max_tokens: question.maxOutputTokens },
    estimatedTokens: sizeByBytes(request).likely,
  };
}
