import { openRedactor } from '../../core/index.ts';
import { dataOf, writtenIn } from './events.ts';

/** A shorter key is a word that a local server asks for and ignores, and to hide it would garble replies. */
const SHORTEST = 8;
/** To hold a stream back for fewer characters would delay ordinary words. */
const TELLING_START = 4;

/** Keeps the real key out of all that comes back from the upstream. */
export interface KeyGuard {
  hide(text: string): string;
  /** Hides it in each event, and throws where the deltas of several would spell it. */
  guard(events: AsyncIterable<string>): AsyncIterable<string>;
}

export function guardOf(key = ''): KeyGuard {
  if (key.length < SHORTEST) return { hide: (text) => text, guard: (events) => events };
  const hide = openRedactor({ values: [key], shapes: false }).redact;
  const starts = Array.from({ length: key.length - TELLING_START }, (_, at) => key.slice(0, TELLING_START + at));

  async function* guard(events: AsyncIterable<string>): AsyncGenerator<string> {
    let written = '';
    const held: string[] = [];
    for await (const raw of events) {
      const event = hide(raw);
      written = written.slice(-key.length) + writtenIn(dataOf(event));
      if (written.includes(key)) throw new Error('it spelled out the API key');
      held.push(event);
      if (!starts.some((start) => written.endsWith(start))) yield* held.splice(0);
    }
    yield* held;
  }
  return { hide, guard };
}
