import type Anthropic from '@anthropic-ai/sdk';
import { APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk';
import pLimit from 'p-limit';
import { digest } from '../digest.ts';
import { Batches, Unbilled } from './batches.ts';
import { Budget } from './budget.ts';
import type { Endpoint } from './endpoint.ts';
import {
  BrokenStream,
  Failure,
  isPassing,
  lacksRoute,
  type Patience,
  retrying,
  serverText,
  statusOf,
} from './faults.ts';
import type { Reply } from './reply.ts';
import { cachedForAnHour, type Request } from './request.ts';
import { openStore } from './store.ts';
import { addUsage, type Size, sizeByBytes, sizeByCount } from './tokens.ts';
import type { ClientOptions, Usage } from './types.ts';

const CONCURRENCY = 6;
/** A reply with less room than this would only be cut off. */
export const LEAST_OUTPUT = 256;

export interface Order {
  request: Request;
  sample: number;
  /** An upper bound of its input. */
  input: number;
  output: number;
  /** Names the start of the request that others may share. */
  prefix: string;
  /** No other such request may run beside it. */
  alone?: boolean;
  /** Takes the tokens of every try. */
  usage: Usage;
}

/** Gets a reply to a request, within the budget, as a stream or in a batch. */
export class Sender {
  readonly endpoint: Endpoint;
  readonly budget: Budget;
  readonly patience: Patience;
  private readonly batches: Batches | undefined;
  private canBatch = true;
  private canCount = true;
  private readonly slot = pLimit(CONCURRENCY);
  private readonly onlySlot = pLimit(1);
  private readonly countSlot = pLimit(CONCURRENCY);
  private readonly warming = new Map<string, Promise<void>>();

  constructor(endpoint: Endpoint, options: ClientOptions, allWait: (waiting: number) => boolean) {
    this.endpoint = endpoint;
    this.patience = { pauseMs: options.pauseMs ?? 500, onProgress: options.onProgress };
    this.budget = new Budget(options.maxTokens ?? Number.POSITIVE_INFINITY, () => this.nudge());
    if (!options.batch) return;
    // Once others stream, not all will ever wait here, so what is still queued must not wait for that.
    const ready = (inBatches: number): boolean => !this.canBatch || allWait(inBatches + this.budget.waiting);
    this.batches = new Batches(endpoint, openStore('batches', options), this.patience, ready);
  }

  nudge(): void {
    this.batches?.nudge();
  }

  /** Asks the server to count only where the budget or the window could depend on it. */
  async measure(request: Request, window: number): Promise<Size> {
    const size = sizeByBytes(request);
    if (!this.canCount || (!Number.isFinite(this.budget.limit) && size.most < window / 2)) return size;
    try {
      const count = (): Promise<Anthropic.MessageTokensCount> =>
        this.countSlot(() => this.endpoint.api.messages.countTokens(request, { timeout: 60_000 }));
      const { input_tokens } = await retrying(count, { ...this.patience, retries: 1 });
      return input_tokens > 0 ? sizeByCount(input_tokens) : size;
    } catch (error) {
      if (lacksRoute(error)) this.canCount = false;
      return size;
    }
  }

  async send(order: Order): Promise<Reply> {
    if (this.batches && this.canBatch) {
      try {
        return await this.inBatch(this.batches, order);
      } catch (error) {
        if (!lacksRoute(error) || this.endpoint.isAnthropic) throw error;
        if (this.canBatch) this.patience.onProgress?.('The server offers no batches, so requests are sent one by one');
        this.canBatch = false;
        this.nudge();
      }
    }
    // The prompt cache can be read only once the reply that writes it has begun.
    const warm = this.warming.get(order.prefix);
    let begun = (): void => {};
    if (warm) await warm;
    else this.warming.set(order.prefix, new Promise((resolve) => (begun = resolve)));
    try {
      const slot = order.alone ? this.onlySlot : this.slot;
      return await retrying(() => slot(() => this.stream(order, begun)), this.patience);
    } finally {
      begun();
    }
  }

  private async inBatch(batches: Batches, { request, sample, input, output, usage }: Order): Promise<Reply> {
    const key = digest([this.endpoint.url, request, sample]);
    const sentWith = batches.tickets.get(key)?.maxTokens;
    const grant = await this.budget.reserve(input, sentWith ?? output, sentWith ?? Math.min(output, LEAST_OUTPUT));
    let cost = input + grant.output;
    try {
      const message = await batches.send(key, { ...cachedForAnHour(request), max_tokens: grant.output });
      cost = addUsage(usage, message.usage) || cost;
      return { message, maxTokens: grant.output, lowered: grant.output < output };
    } catch (error) {
      if (error instanceof Unbilled || wasTurnedAway(error)) cost = 0;
      throw error;
    } finally {
      grant.settle(cost);
    }
  }

  private async stream({ request, input, output, usage }: Order, begun: () => void): Promise<Reply> {
    const grant = await this.budget.reserve(input, output, Math.min(output, LEAST_OUTPUT));
    let cost = input + grant.output;
    const { api, silenceMs } = this.endpoint;
    let seen: Anthropic.Usage | undefined;
    try {
      const stream = api.messages.stream({ ...request, max_tokens: grant.output }, { timeout: silenceMs });
      stream.on('streamEvent', (_event, snapshot) => {
        seen = snapshot.usage;
        begun();
      });
      const message = await stream.finalMessage();
      cost = addUsage(usage, message.usage) || cost;
      return { message, maxTokens: grant.output, lowered: grant.output < output };
    } catch (error) {
      // A broken stream never says how much was written, so the budget is charged all that could have been.
      if (seen) cost = (addUsage(usage, seen) || input) + grant.output;
      else if (wasTurnedAway(error)) cost = 0;
      if (error instanceof APIConnectionTimeoutError) {
        throw new BrokenStream(`timed out; --max-silence allows ${silenceMs / 1000} s`);
      }
      const isAnswer = error instanceof APIError && (statusOf(error) !== undefined || error.type !== null);
      if (isAnswer || error instanceof Failure || (!seen && isPassing(error))) throw error;
      throw new BrokenStream(serverText(error));
    } finally {
      grant.settle(cost);
    }
  }
}

function wasTurnedAway(error: unknown): boolean {
  if (error instanceof APIConnectionError) return /ECONNREFUSED|ENOTFOUND|EAI_AGAIN/.test(error.message);
  // The model may have worked on behind a gateway that gave up.
  if ([502, 504].includes(statusOf(error) ?? 0)) return false;
  return error instanceof APIError && (error.status !== undefined || error.type !== null);
}
