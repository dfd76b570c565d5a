import { append } from '../../core/index.ts';
import type { Mention } from '../clause.ts';
import { openingOf, type Slot, type Term } from './phrase.ts';

/** The words from `start` up to `end`. */
export interface Place {
  start: number;
  end: number;
}

const LONGEST_GAP = 6;
/** No match has more words, which bounds the work at each word however lists are nested. */
const LONGEST_MATCH = 24;
/** A gap that took in one of these would hide it from the checks of negation and hedge. */
const ENDS_GAP = new Set(';|but|not|no|never|nor|without|could|would|might|不|没|未'.split('|'));

function fills(slot: Slot | undefined, token = ''): boolean {
  return slot !== undefined && (slot.forms.has(token) || slot.stems.some((stem) => token.startsWith(stem)));
}

/** Normalised text, in which each term is looked up once. */
export class Text {
  private readonly tokens: string[];
  /** Where the words of each opening stand. */
  private readonly openings = new Map<string, number[]>();
  private readonly found = new Map<Term, Map<number, number[]>>();

  constructor(readonly words: string) {
    this.tokens = words.split(' ');
    for (const [at, token] of this.tokens.entries()) append(this.openings, openingOf(token), at);
  }

  has(term: Term | undefined): boolean {
    return term !== undefined && this.ends(term).size > 0;
  }

  places(term: Term): Place[] {
    const places = [...this.ends(term)].flatMap(([start, ends]) => ends.map((end) => ({ start, end })));
    return places.sort((a, b) => a.start - b.start || a.end - b.end);
  }

  mention({ start, end }: Place): Mention {
    const from = this.tokens.slice(0, start).reduce((length, token) => length + token.length + 1, 0);
    const matched = this.tokens.slice(start, end).join(' ');
    return { before: this.words.slice(0, from), matched, after: this.words.slice(from + matched.length) };
  }

  /** By the word at which a match starts, where it can end. */
  private ends(term: Term): Map<number, number[]> {
    const known = this.found.get(term);
    if (known) return known;
    const ends = new Map<number, number[]>();
    const attempt = (slots: Slot[], start: number): void => {
      const reached = this.follow(slots, start);
      if (reached.length > 0) ends.set(start, [...new Set([...(ends.get(start) ?? []), ...reached])]);
    };
    const fewer = term.byOpening.size < this.openings.size ? term.byOpening : this.openings;
    for (const opening of fewer.keys()) {
      const phrases = term.byOpening.get(opening);
      const starts = phrases && this.openings.get(opening);
      if (!starts) continue;
      for (const start of starts)
        for (const slots of phrases) if (fills(slots[0], this.tokens[start])) attempt(slots, start);
    }
    for (const slots of term.open) {
      const [first] = slots;
      if (!first) continue;
      for (const list of first.lists) for (const start of this.ends(list).keys()) attempt(slots, start);
    }
    this.found.set(term, ends);
    return ends;
  }

  private follow(slots: Slot[], start: number): number[] {
    let reached = [start];
    for (const slot of slots) {
      const next: number[] = [];
      for (const from of reached) {
        for (let at = from; at <= from + (slot.gap ? LONGEST_GAP : 0); at++) {
          const token = this.tokens[at];
          if (token === undefined) break;
          if (fills(slot, token)) next.push(at + 1);
          for (const list of slot.lists) next.push(...(this.ends(list).get(at) ?? []));
          if (ENDS_GAP.has(token)) break;
        }
      }
      if (next.length === 0) return next;
      reached = [...new Set(next)].filter((end) => end - start <= LONGEST_MATCH);
    }
    return reached;
  }
}
