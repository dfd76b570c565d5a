import { setTimeout as sleep } from 'node:timers/promises';
import type Anthropic from '@anthropic-ai/sdk';
import { APIError } from '@anthropic-ai/sdk';
import type { Endpoint } from './endpoint.ts';
import { explain, Failure, isPassing, type Patience, retrying, statusOf } from './faults.ts';
import type { Store } from './store.ts';

/** The API takes 100,000 requests or 256 MB in a batch. */
const MOST_REQUESTS = 100_000;
const MOST_BYTES = 200_000_000;
const LONGEST_POLL_MS = 60_000;

/** Where a request went, kept until its result is read, so that an interrupted run does not pay for it twice. */
export interface Ticket {
  batch: string;
  customId: string;
  maxTokens: number;
}

type Results = Map<string, Anthropic.Messages.MessageBatchResult>;

interface Item {
  key: string;
  params: Anthropic.MessageCreateParamsNonStreaming;
  resolve(message: Anthropic.Message): void;
  reject(error: unknown): void;
}

/** Gathers requests, and sends them as a batch when every question waits and none is held back. */
export class Batches {
  readonly tickets: Store<Ticket>;
  private readonly endpoint: Endpoint;
  private readonly patience: Patience;
  private readonly allWait: (waitingHere: number) => boolean;
  private queue: Item[] = [];
  private sent = 0;

  constructor(endpoint: Endpoint, tickets: Store<Ticket>, patience: Patience, allWait: (here: number) => boolean) {
    this.endpoint = endpoint;
    this.tickets = tickets;
    this.patience = patience;
    this.allWait = allWait;
  }

  send(key: string, params: Item['params']): Promise<Anthropic.Message> {
    return new Promise((resolve, reject) => {
      this.queue.push({ key, params, resolve, reject });
      this.nudge();
    });
  }

  /** To be called whenever a question starts to wait or ends. */
  nudge(): void {
    setImmediate(() => {
      if (this.queue.length === 0 || !this.allWait(this.queue.length + this.sent)) return;
      const items = this.queue.splice(0);
      this.sent += items.length;
      void this.round(items);
    });
  }

  private async round(items: Item[]): Promise<void> {
    const earlier = new Map<string, Promise<Results>>();
    const tickets = new Map(items.map((item) => [item, this.tickets.get(item.key)]));
    const resume = async (item: Item): Promise<void> => {
      const ticket = tickets.get(item);
      if (!ticket) return;
      const results = earlier.get(ticket.batch) ?? this.collect(ticket.batch).catch(emptyIfGone);
      earlier.set(ticket.batch, results);
      const result = (await results).get(ticket.customId);
      // What came to nothing was not billed, and is sent anew.
      if (result?.type === 'succeeded') outcomes.set(item, () => this.deliver(item, result));
    };
    const outcomes = new Map<Item, () => void>();
    const fail = (item: Item, error: unknown): void => void outcomes.set(item, () => item.reject(error));
    await Promise.all(items.map((item) => resume(item).catch((error) => fail(item, error))));
    const submit = async (part: Item[]): Promise<void> => {
      try {
        const results = await this.collect(await this.create(part));
        for (const [at, item] of part.entries()) {
          outcomes.set(item, () => this.deliver(item, results.get(customId(item, at))));
        }
      } catch (error) {
        for (const item of part) fail(item, error);
      }
    };
    await Promise.all(split(items.filter((item) => !outcomes.has(item))).map(submit));
    this.sent -= items.length;
    for (const settle of outcomes.values()) settle();
  }

  private async create(items: Item[]): Promise<string> {
    const requests = items.map((item, at) => ({ custom_id: customId(item, at), params: item.params }));
    // After a dropped connection the batch may exist, and a second one would be billed too.
    const when = (error: unknown): boolean => statusOf(error) !== undefined && isPassing(error);
    const create = (): Promise<{ id: string }> => this.endpoint.api.messages.batches.create({ requests });
    const { id } = await retrying(create, { ...this.patience, when });
    for (const [at, item] of items.entries()) {
      this.tickets.set(item.key, { batch: id, customId: customId(item, at), maxTokens: item.params.max_tokens });
    }
    return id;
  }

  private async collect(id: string): Promise<Results> {
    const { batches } = this.endpoint.api.messages;
    const read = async (): Promise<Results> => {
      const results: Results = new Map();
      for await (const { custom_id, result } of await batches.results(id)) results.set(custom_id, result);
      return results;
    };
    try {
      for (let wait = this.patience.pauseMs; ; wait = Math.min(wait * 2, LONGEST_POLL_MS)) {
        const batch = await retrying(() => batches.retrieve(id), this.patience);
        if (batch.archived_at) return new Map();
        if (batch.processing_status === 'ended') break;
        this.patience.onProgress?.(`Waiting for a batch of ${batch.request_counts.processing} requests`);
        await sleep(wait);
      }
      const when = (error: unknown): boolean => statusOf(error) === undefined || isPassing(error);
      return await retrying(read, { ...this.patience, when });
    } catch (cause) {
      throw new Failure(`The batch was sent but could not be read: ${explain(cause, this.endpoint)}`, { cause });
    }
  }

  private deliver(item: Item, result: Anthropic.Messages.MessageBatchResult | undefined): void {
    this.tickets.delete(item.key);
    if (result?.type === 'succeeded') item.resolve(result.message);
    else if (result?.type === 'errored') item.reject(new APIError(undefined, result.error, undefined, undefined));
    else if (result?.type === 'expired') item.reject(new Unbilled('The request expired in its batch; run again.'));
    else if (result?.type === 'canceled') item.reject(new Unbilled('The batch was canceled; run again.'));
    else item.reject(new Failure('The batch held no result for this request; run again.'));
  }
}

/** The model never saw the request. */
export class Unbilled extends Failure {}

function emptyIfGone(error: unknown): Results {
  if (error instanceof Failure && statusOf(error.cause) === 404) return new Map();
  throw error;
}

/** At most 64 letters, digits, `-` and `_`, and unique in its batch. */
function customId({ key }: Item, at: number): string {
  return `${key.slice(0, 40)}-${at}`;
}

function split(items: Item[]): Item[][] {
  const parts: Item[][] = [];
  let bytes = 0;
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item.params));
    const part = parts.at(-1);
    const fits = part !== undefined && part.length < MOST_REQUESTS && bytes + size <= MOST_BYTES;
    if (fits) part.push(item);
    else parts.push([item]);
    bytes = fits ? bytes + size : size;
  }
  return parts;
}
