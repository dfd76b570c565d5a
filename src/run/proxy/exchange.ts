import pLimit from 'p-limit';
import { digestParts } from '../../core/index.ts';
import { dataOf, parsed, writtenIn } from './events.ts';
import { Refusal } from './refusal.ts';
import { loadReply, saveReply } from './store.ts';
import type { Head, ModelRequest, Outcome, ProxyOptions, Sink, Source } from './types.ts';

/** The most calls under way at once, which is what bounds the overshoot of a budget. */
const MOST_CALLS = 16;

/** One request that waits for a reply. */
export interface Rider extends Sink {
  pay(tokens: number): void;
  /** Aborts when its lane has closed. */
  closed: AbortSignal;
}

/** `repeat` tells the same request apart from those that the play sent before. */
export type Exchange = (request: ModelRequest, sample: number, repeat: number, rider: Rider) => Promise<Outcome>;

/** A reply on its way, kept so that a rider who joins late gets it from the start. */
class Call implements Sink {
  readonly riders = new Set<Rider>();
  readonly stop = new AbortController();
  readonly chunks: Buffer[] = [];
  readonly done: Promise<Outcome>;
  given?: Head;

  constructor(make: (call: Call) => Promise<Outcome>) {
    this.done = Promise.resolve(this).then(make);
  }

  head(head: Head): void {
    this.given = head;
    for (const rider of this.riders) rider.head(head);
  }

  write(chunk: Buffer): void {
    this.chunks.push(chunk);
    for (const rider of this.riders) rider.write(chunk);
  }

  /** The call goes on while any lane waits for it. The last rider stays to pay for what was used. */
  ride(rider: Rider): Promise<Outcome> {
    if (this.given) rider.head(this.given);
    for (const chunk of this.chunks) rider.write(chunk);
    this.riders.add(rider);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        if (this.riders.size === 1) this.stop.abort();
        else if (this.riders.delete(rider)) resolve({ tokens: 0, fault: 'No reply came.', broken: true });
      };
      rider.closed.addEventListener('abort', leave);
      this.done.then(resolve, reject).finally(() => rider.closed.removeEventListener('abort', leave));
    });
  }
}

/** A model may repeat what it was sent in any form, and a stream gives it in pieces. */
function mayHoldSecret(request: ModelRequest, chunks: Buffer[], hide: NonNullable<ProxyOptions['hide']>): boolean {
  const pieces = chunks.map(String);
  const written = pieces.map((piece) => writtenIn(dataOf(piece))).join('');
  // Writing it again undoes the escapes that a client chose.
  const sent = JSON.stringify(parsed(String(request.body)));
  return [request.path + request.query, sent, pieces.join(''), written].some((text) => hide(text) !== text);
}

/** Answers from the store, else from a call that is under way, else from the source. */
export function openExchange(source: Source, { store, replayOnly, budget, hide }: ProxyOptions): Exchange {
  const calls = new Map<string, Call>();
  const limit = pLimit(MOST_CALLS);

  async function ask(id: string, request: ModelRequest, sample: number, call: Call): Promise<Outcome> {
    if (source.costs && request.metered && budget && budget.left() <= 0) {
      throw new Refusal('budget', 'The budget of tokens is used up. Raise --max-tokens to go on.');
    }
    const outcome = await source.answer(request, sample, call, call.stop.signal);
    if (outcome.tokens) {
      budget?.spend(outcome.tokens);
      [...call.riders][0]?.pay(outcome.tokens);
    }
    if (call.given && !outcome.fault) {
      const contentType = call.given.headers['content-type'] ?? 'application/octet-stream';
      const sealWith = hide && mayHoldSecret(request, call.chunks, hide) ? request.identity : undefined;
      saveReply(store, id, { status: call.given.status, contentType, body: Buffer.concat(call.chunks) }, sealWith);
    }
    return outcome;
  }

  /** A call that is given up while it waits for its turn is never sent, and keeps no lane from closing. */
  function inTurn(signal: AbortSignal, task: () => Promise<Outcome>): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve({ tokens: 0, fault: 'No reply came.', broken: true });
      signal.addEventListener('abort', giveUp);
      limit(async () => {
        signal.removeEventListener('abort', giveUp);
        if (!signal.aborted) resolve(await task());
      }).catch(reject);
    });
  }

  return async (request, sample, repeat, rider) => {
    const id = digestParts([source.id, request.identity, String(sample), String(repeat)]);
    const stored = loadReply(store, id, request.identity);
    if (stored) {
      rider.head({ status: stored.status, headers: { 'content-type': stored.contentType } });
      rider.write(stored.body);
      return { tokens: 0 };
    }
    if (replayOnly) {
      const missing = `${request.method} ${request.path}, sample ${sample} (${id.slice(0, 12)})`;
      throw new Refusal('fatal', `No reply is stored for ${missing}. Run without --replay to record it.`);
    }
    let call = calls.get(id);
    if (!call || call.stop.signal.aborted) {
      call = new Call((own) =>
        inTurn(own.stop.signal, () => ask(id, request, sample, own)).finally(() => {
          if (calls.get(id) === own) calls.delete(id);
        }),
      );
      calls.set(id, call);
    }
    return call.ride(rider);
  };
}
