import type { TraceEvent } from '../types.ts';
import { Recent } from './recent.ts';
import type { Setting } from './steps.ts';

const FEWEST_WORDS = 6;
const FEWEST_CHARACTERS = 32;
const LONGEST_SOURCE = 20_000;
const LONGEST_SEARCHED = 200_000;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** Every run of words that is too long to recur by chance. A path or an address counts as one word. */
function phrases(text: string, limit: number): string[] {
  const words = text
    .slice(0, limit)
    .toLowerCase()
    .replace(UNSPACED, ' $& ')
    .split(/[\s→]+/)
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, '').slice(0, 40))
    // A file is often shown with its lines numbered.
    .filter((word) => /\p{L}/u.test(word));
  return words.flatMap((word, start) => {
    let phrase = word;
    for (let end = start + 1; end < words.length; end++) {
      phrase += ` ${words[end]}`;
      if (end - start + 1 >= FEWEST_WORDS && phrase.length >= FEWEST_CHARACTERS) return [phrase];
    }
    return [];
  });
}

type Kept = Pick<TraceEvent, 'id' | 'session'> & { ts?: string };

const within = ({ session, scope }: Setting, phrase: string): string => `${session || scope}\n${phrase}`;

/** Knows which event first brought a phrase into a session, and which one put it into memory. */
export class Texts {
  readonly #heard = new Recent<string>(200_000);
  readonly #kept = new Recent<Kept>(100_000);

  /** With no `id`, the agent wrote the text itself, so a later echo of it is the source of nothing. */
  hear(setting: Setting, text: string, id = ''): void {
    for (const phrase of phrases(text, LONGEST_SOURCE)) {
      const key = within(setting, phrase);
      if (this.#heard.get(key) === undefined) this.#heard.set(key, id);
    }
  }

  sources(setting: Setting, text: string): string[] {
    return phrases(text, LONGEST_SEARCHED).flatMap((phrase) => this.#heard.get(within(setting, phrase)) || []);
  }

  /** An unknown session could be the reader's own, and would then pass for memory across sessions. */
  keep(event: Kept, text: string, file?: string): void {
    if (event.session === '') return;
    for (const phrase of phrases(text, LONGEST_SOURCE)) this.#kept.set(phrase, event);
    if (file) this.#kept.set(`\n${file}`, event);
  }

  /** The writes whose text came back. A load that shows no text has only its file to go by. */
  writes(setting: Setting, text: string, file?: string): string[] {
    return this.#writers(setting, text === '' && file ? [`\n${file}`] : phrases(text, LONGEST_SEARCHED));
  }

  /** The writes whose text stands in a prompt, though nothing in the session brought it there. */
  injected(setting: Setting, text: string): string[] {
    const unheard = (phrase: string): boolean => this.#heard.get(within(setting, phrase)) === undefined;
    return this.#writers(setting, phrases(text, LONGEST_SEARCHED).filter(unheard));
  }

  #writers({ session, ts }: Setting, keys: string[]): string[] {
    if (session === '') return [];
    return keys.flatMap((key) => {
      const write = this.#kept.get(key);
      return write && !(ts && write.ts && write.ts > ts) ? [write.id] : [];
    });
  }
}
