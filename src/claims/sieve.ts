export const LONGEST_OPENING = 6;

export interface Needs {
  /** Openings of words. A text meets a choice by holding any one of them. */
  choices: string[][];
  /** For each pattern and each of its alternatives, the choices that a text must all meet. */
  ways: Record<string, number[][]>;
}

/**
 * Gives those of the patterns for which a normalised text has the words. A large pattern is slow to run and far slower
 * to compile, and most texts lack a word that it needs.
 */
export function sieveOf({ choices, ways }: Needs, patterns: Map<string, RegExp>): (words: string) => Set<RegExp> {
  const byOpening = new Map<string, number[]>();
  choices.forEach((choice, number) => {
    for (const opening of choice) byOpening.set(opening, [...(byOpening.get(opening) ?? []), number]);
  });
  const byWord = new Map<string, number[]>();
  function metBy(word: string): number[] {
    const head = word.slice(0, LONGEST_OPENING);
    const known = byWord.get(head);
    if (known) return known;
    const met = `${head} `.split('').flatMap((_, at) => byOpening.get(`${head} `.slice(0, at + 1)) ?? []);
    byWord.set(head, met);
    return met;
  }
  const sieved = [...patterns].map(([name, pattern]) => ({ pattern, ways: ways[name] ?? [[]] }));
  // A sentence is asked about rule by rule.
  let last: { words: string; passed: Set<RegExp> } | undefined;
  return (words) => {
    if (last?.words === words) return last.passed;
    const met = new Uint8Array(choices.length);
    for (const word of words.split(' ')) for (const number of metBy(word)) met[number] = 1;
    const isMet = (way: number[]): boolean => way.every((number) => met[number]);
    last = { words, passed: new Set(sieved.filter((one) => one.ways.some(isMet)).map(({ pattern }) => pattern)) };
    return last.passed;
  };
}
