const HAN = /\p{Script=Han}/gu;

/**
 * Lower-case words and the marks `, ; :`, each set off by one space. Patterns are matched against this.
 * Each Chinese character is a word: a dictionary would cut one term differently from sentence to sentence.
 */
export function normalise(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\bcan(?:no|')t\b/g, 'can not')
    .replace(/\bwon't\b/g, 'will not')
    .replace(/n't\b/g, ' not')
    .replace(/—|–|\s-+\s/g, ' : ')
    .replace(HAN, ' $& ')
    .replace(/。|[.!?]+(?=\s|$)/g, ' ; ')
    .replace(/[,;:]/g, ' $& ')
    .replace(/&/g, ' and ')
    .replace(/\B'|'\B|[^\p{L}\p{N}_,;:'./]+/gu, ' ')
    .replace(/ {2,}/g, ' ')
    .replace(/^[ ;:]+|[ ;]+$/g, '');
  // V8 compiles a pattern once for narrow strings and again for wide ones. A copy is narrow wherever it can be.
  return Buffer.from(words).toString();
}

/** The length of normalised text in words, of which a Chinese one has about two characters. */
export function wordCount(words: string): number {
  return words.split(' ').length - (words.match(HAN)?.length ?? 0) / 2;
}

/** `store` stands for stores, stored and storing. Irregular forms are listed as verbs of their own. */
function inflect(phrase: string): string {
  const [verb = '', ...rest] = phrase.split(' ');
  let forms = `${verb}(?:e?s|${verb.slice(-1)}?(?:ed|ing))?`;
  if (verb.endsWith('e')) forms = `${verb.slice(0, -1)}(?:e[sd]?|ing)`;
  else if (/[^aeiou]y$/.test(verb)) forms = `${verb.slice(0, -1)}(?:y|ie[sd]|ying)`;
  return [forms, ...rest].join(' ');
}

export interface Vocabulary {
  verbs: Record<string, string>;
  terms: Record<string, string>;
}

const WORD = '[^ ;]+';
/** A gap this short lies between a verb and its object, so no new clause may start in it. */
const TIGHT = 3;
const WORD_IN_CLAUSE = '(?!(?:when|if|because|while|but|so|unless) )[^ ;:]+';

function expand(pattern: string, vocabulary: Vocabulary, within: string[]): string {
  return pattern
    .replace(/\p{Script=Han}(?=\p{Script=Han})/gu, '$& ')
    .replace(/ ~(\d+) /g, (_, most: string) => ` (?:${Number(most) <= TIGHT ? WORD_IN_CLAUSE : WORD} ){0,${most}}?`)
    .replace(/\((?!\?)/g, '(?:')
    .replace(/<([a-z][a-z-]*)>/g, (_, name: string) => {
      const verbs = vocabulary.verbs[name];
      if (verbs) return `(?:${verbs.split(/,\s+/).map(inflect).join('|')})`;
      const term = vocabulary.terms[name];
      if (!term) throw new Error(`The rubric uses <${name}>, which it does not define.`);
      if (within.includes(name)) throw new Error(`The rubric defines <${name}> by itself.`);
      return `(?:${expand(term.split(/,\s+/).join('|'), vocabulary, [...within, name])})`;
    });
}

/** A regular expression over whole words, where `<name>` is a word list and `~3` is up to three other words. */
export function compile(pattern: string, vocabulary: Vocabulary): RegExp {
  return new RegExp(`(?<![^ ])(?:${expand(pattern, vocabulary, [])})(?![^ ])`, 'g');
}

/** Patterns are global, so `test` would carry state from one call to the next. */
export function has(pattern: RegExp | undefined, words: string): boolean {
  return pattern !== undefined && words.search(pattern) >= 0;
}

export function matchesOf(pattern: RegExp, words: string): RegExpExecArray[] {
  // `matchAll` clones its pattern, which costs more than a search that fails.
  return has(pattern, words) ? [...words.matchAll(pattern)] : [];
}
