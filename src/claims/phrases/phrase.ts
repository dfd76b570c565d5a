import { append } from '../../core/index.ts';
import { normalise } from '../pattern.ts';

/** One place in a phrase, which any of its words, stems or lists may fill. */
export interface Slot {
  forms: Set<string>;
  stems: string[];
  lists: Term[];
  /** Other words may stand before it. */
  gap: boolean;
}

/** Phrases, any of which will do. It is no regular expression, so it cannot backtrack, and it takes a word at least. */
export interface Term {
  /** By the opening letters of their first word. */
  byOpening: Map<string, Slot[][]>;
  /** Those that may start with a list. */
  open: Slot[][];
}

/** A fault in a phrase, with its fix. */
export class PhraseError extends Error {}

const GAP = '...';
const SHORTEST_STEM = 3;
const MOST_SLOTS = 16;

export const openingOf = (word: string): string => word.slice(0, SHORTEST_STEM);

/** The regular endings. A short word such as "a" or "us" would only turn into other words. */
function formsOf(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word) || /^(?:not|the|for|her|his|its)$/.test(word)) return [word];
  const endings = (stem: string, all: string[]): string[] => [word, ...all.map((ending) => stem + ending)];
  if (word.endsWith('e')) return endings(word.slice(0, -1), ['es', 'ed', 'ing', "e's"]);
  if (/[^aeiou]y$/.test(word)) return endings(word.slice(0, -1), ['ies', 'ied', 'ying', "y's"]);
  const last = word.slice(-1);
  const plural = /(?:[sxzo]|[cs]h)$/.test(word) ? 'es' : 's';
  return endings(word, [plural, "'s", 'ed', 'ing', `${last}ed`, `${last}ing`]);
}

function wordsOf(choice: string): string[] {
  const sign = /[\\^$()[\]{}+?<>]|\*(?!$)|\.\*/.exec(choice)?.[0];
  if (sign) throw new PhraseError(`"${choice}" holds ${sign}. Write plain words: a phrase is no regular expression`);
  const words = normalise(choice).split(' ');
  if (!words.some((word) => /[\p{L}\p{N}]/u.test(word))) throw new PhraseError(`"${choice}" holds no word. Write one`);
  return words;
}

/** One slot, or several for what reads as several words, such as "held-out". */
function slotsOf(written: string, lists: Map<string, Term>): Slot[] {
  const empty = (): Slot => ({ forms: new Set(), stems: [], lists: [], gap: false });
  const choices = written.split('|');
  const slot = empty();
  const before: Slot[] = [];
  for (const choice of choices) {
    const name = /^<(.+)>$/.exec(choice)?.[1];
    if (name) {
      const list = lists.get(name);
      if (!list) throw new PhraseError(`${choice} names no list. Add it under words, above any list that uses it`);
      slot.lists.push(list);
      continue;
    }
    const words = wordsOf(choice);
    const last = words.pop() ?? '';
    if (words.length > 0 && choices.length > 1) {
      throw new PhraseError(`"${choice}" is several words, and | joins single ones. Make it a phrase of its own`);
    }
    before.push(...words.map((word) => ({ ...empty(), forms: new Set(formsOf(word)) })));
    if (!choice.endsWith('*')) for (const form of formsOf(last)) slot.forms.add(form);
    else if (last.length >= SHORTEST_STEM) slot.stems.push(last);
    else throw new PhraseError(`"${choice}" is too short a stem. Give at least ${SHORTEST_STEM} letters`);
  }
  return [...before, slot];
}

function readPhrase(phrase: string, lists: Map<string, Term>): Slot[] {
  const parts = phrase.replace(/\.{3}|…/g, ` ${GAP} `).match(/\S+/g) ?? [];
  if (parts[0] === GAP || parts.at(-1) === GAP) {
    throw new PhraseError(`"${phrase}" starts or ends with ${GAP}. Put a word on each side of it`);
  }
  const slots = parts.flatMap((part, at) =>
    part === GAP ? [] : slotsOf(part, lists).map((slot, nth) => ({ ...slot, gap: nth === 0 && parts[at - 1] === GAP })),
  );
  if (slots.length > MOST_SLOTS) throw new PhraseError(`"${phrase}" has over ${MOST_SLOTS} words. Shorten it`);
  return slots;
}

/** Reads phrases that are set apart by commas, or given as a list. */
export function readTerm(written: string | string[], lists: Map<string, Term>): Term {
  const phrases = [written].flat().flatMap((text) => text.split(/[,，、]/).map((phrase) => phrase.trim()));
  if (!phrases.some(Boolean)) throw new PhraseError('holds no word. Write a phrase');
  const term: Term = { byOpening: new Map(), open: [] };
  for (const slots of phrases.map((phrase) => readPhrase(phrase, lists))) {
    const [first] = slots;
    if (!first) continue;
    const openings = new Set([...first.forms, ...first.stems].map(openingOf));
    if (first.lists.length > 0) term.open.push(slots);
    for (const opening of openings) append(term.byOpening, opening, slots);
  }
  return term;
}
