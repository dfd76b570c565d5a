import type { CellId } from '../core/index.ts';
import type { Mention } from './clause.ts';
import { lexicon } from './concepts.data.ts';

const SHORTEST_STEM = 4;
const LONGEST_STEM = 12;

const stems = new Map(lexicon.stems);
const phrases = new Map(lexicon.phrases);
const openings = new Set([...stems.keys()].map((stem) => stem.slice(0, SHORTEST_STEM)));

interface Place {
  start: number;
  end: number;
}

/** Where each concept stands in normalised text. */
function placesIn(words: string): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  const tokens = words.split(' ');
  let start = 0;
  const note = (names: string[] | undefined, length: number): void => {
    for (const name of names ?? []) {
      const known = places.get(name) ?? [];
      known.push({ start, end: start + length });
      places.set(name, known);
    }
  };
  for (const [at, token] of tokens.entries()) {
    if (openings.has(token.slice(0, SHORTEST_STEM))) {
      for (let size = SHORTEST_STEM; size <= Math.min(token.length, LONGEST_STEM); size++) {
        note(stems.get(token.slice(0, size)), token.length);
      }
    }
    for (let phrase = token, next = at + 1; phrases.has(phrase); phrase += ` ${tokens[next++] ?? ''}`) {
      note(phrases.get(phrase), phrase.length);
    }
    start += token.length + 1;
  }
  return places;
}

/** Whether some rule has all its concepts in this text, whatever stands around it. */
export function holdsConcepts(words: string): boolean {
  const places = placesIn(words);
  return lexicon.rules.some(({ all }) => all.every((name) => places.has(name)));
}

/** The cells whose concepts a sentence holds, in any order. Each concept needs a word of its own that is `asserted`. */
export function conceptCells(words: string, around: string, asserted: (mention: Mention) => boolean): CellId[] {
  const places = placesIn(words);
  if (places.has('aside')) return [];
  const nearby = placesIn(around);
  const stands = ({ start, end }: Place): boolean =>
    asserted({ before: words.slice(0, start), matched: words.slice(start, end), after: words.slice(end) });
  return lexicon.rules.flatMap(({ all, near, cells }) => {
    if (!all.every((name) => places.has(name)) || (near && !places.has(near) && !nearby.has(near))) return [];
    const taken = new Set<number>();
    for (const name of all) {
      const place = places.get(name)?.find((each) => !taken.has(each.start) && stands(each));
      if (!place) return [];
      taken.add(place.start);
    }
    return cells;
  });
}
