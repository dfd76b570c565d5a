import type { Clue } from '../types.ts';
import { Recent } from './recent.ts';
import { skillAt } from './skills.ts';
import type { Setting } from './steps.ts';

const FEWEST_WORDS = 6;
const FEWEST_CHARACTERS = 32;
const LONGEST_SOURCE = 20_000;
const LONGEST_SEARCHED = 200_000;
/** A file of memory is often written whole, again and again. Of a phrase's writes, the first and the latest are known. */
const MOST_WRITES = 8;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** A hash of 52 bits: a phrase is looked up for every word read, and building its string would cost far more. */
function hash(words: string[], from = 0, to = words.length): number {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let at = from; at < to; at++) {
    const word = words[at] ?? '';
    for (let index = 0; index <= word.length; index++) {
      const code = index < word.length ? word.charCodeAt(index) : 32;
      high = Math.imul(high ^ code, 0x01000193);
      low = Math.imul(low ^ code, 0x5bd1e995);
      low ^= low >>> 15;
    }
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** Every run of words that is too long to recur by chance. A path or an address counts as one word. */
function phrases(text: string, limit: number): number[] {
  const words = text
    .slice(0, limit)
    .toLowerCase()
    .replace(UNSPACED, ' $& ')
    .replace(/[^\p{L}\p{N}\s→]+/gu, '')
    // A file is often shown with its lines numbered, so bare numbers are no words.
    .split(/[\s→]+/)
    .filter((word) => /\D/.test(word))
    .map((word) => word.slice(0, 40));
  const found: number[] = [];
  for (let start = 0; start < words.length; start++) {
    let [end, length] = [start, -1];
    const short = (): boolean => end - start < FEWEST_WORDS || length < FEWEST_CHARACTERS;
    while (end < words.length && short()) length += (words[end++]?.length ?? 0) + 1;
    if (!short()) found.push(hash(words, start, end));
  }
  return found;
}

type Kept = Pick<Clue, 'id' | 'session' | 'ts'>;
export type Sought = Pick<Clue, 'phrases' | 'asked'>;

const distinct = (hashes: number[]): number[] => [...new Set(hashes)];

const named = (...names: (string | undefined)[]): number[] => names.flatMap((name) => (name ? hash([name]) : []));

export const keptIn = (text: string, file?: string): number[] =>
  distinct([...phrases(text, LONGEST_SOURCE), ...named(file, file && skillAt(file))]);

/** A call that names a skill gets its latest revision, whatever text it shows. */
export const withSkill = (sought: Sought, skill?: string): Sought => ({
  ...sought,
  phrases: [...sought.phrases, ...named(skill)],
});

/** A load that shows no text has only its file to go by. */
export const soughtIn = (text: string, { file, query = '' }: { file?: string; query?: string }): Sought => ({
  phrases: text === '' && file ? named(file) : distinct(phrases(text, LONGEST_SEARCHED)),
  asked: distinct(phrases(query, LONGEST_SEARCHED)),
});

/** Added to a phrase, it keeps one session's phrases apart from another's. */
const offsetOf = ({ session, scope }: Setting): number => hash([session || scope]);

/** Knows which event first brought a phrase into a session, and which one put it into memory. */
export class Texts {
  readonly #heard = new Recent<string, number>(200_000);
  readonly #kept = new Recent<Kept[], number>(100_000);
  readonly #noted = new Recent<true, number>(200_000);

  /** With no `id`, the agent wrote the text itself, so a later echo of it is the source of nothing. */
  hear(setting: Setting, text: string, id = ''): void {
    const offset = offsetOf(setting);
    for (const phrase of phrases(text, LONGEST_SOURCE)) {
      const key = offset + phrase;
      if (this.#heard.get(key) === undefined) this.#heard.set(key, id);
    }
  }

  sources(setting: Setting, text: string): string[] {
    const offset = offsetOf(setting);
    return phrases(text, LONGEST_SEARCHED).flatMap((phrase) => this.#heard.get(offset + phrase) || []);
  }

  /** An unknown session could be the reader's own, and would then pass for memory across sessions. */
  keep({ id, session, ts, phrases: kept }: Kept & Pick<Clue, 'phrases'>): void {
    if (session === '') return;
    const write = { id, session, ts };
    for (const phrase of kept) {
      const writes = (this.#kept.get(phrase) ?? []).filter((other) => other.id !== id);
      writes.splice(writes.findLastIndex((other) => !isLater(other, write)) + 1, 0, write);
      if (writes.length > MOST_WRITES) writes.splice(1, 1);
      this.#kept.set(phrase, writes);
    }
  }

  /** The phrases of a prompt that nothing in the session brought there. */
  injected(setting: Setting, text: string): Sought {
    const offset = offsetOf(setting);
    const unheard = (phrase: number): boolean => this.#heard.get(offset + phrase) === undefined;
    return { phrases: distinct(phrases(text, LONGEST_SEARCHED).filter(unheard)), asked: [] };
  }

  /** Leaves out what an earlier event of this kind had in its session, as each prompt repeats most of the last. */
  unnoted({ session }: Setting, kind: string, sought: number[]): number[] {
    const offset = hash([session, kind]);
    const fresh = sought.filter((phrase) => !this.#noted.get(offset + phrase));
    for (const phrase of fresh) this.#noted.set(offset + phrase, true);
    return fresh;
  }

  /** The writes whose text came back. A search may repeat its query, which shows nothing about what was stored. */
  writers(reader: Omit<Kept, 'id'>, { phrases: sought, asked }: Sought): Kept[] {
    if (reader.session === '') return [];
    const latest = (hashes: number[]): Kept[] =>
      hashes.flatMap((phrase) => this.#kept.get(phrase)?.findLast((write) => !isLater(write, reader)) ?? []);
    const echoed = new Set(latest(asked));
    return [...new Set(latest(sought))].filter((write) => !echoed.has(write));
  }
}

const isLater = (one: Pick<Kept, 'ts'>, other: Pick<Kept, 'ts'>): boolean =>
  !!one.ts && !!other.ts && one.ts > other.ts;
