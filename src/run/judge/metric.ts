import { InputError } from '../../core/index.ts';
import type { Input } from '../types.ts';
import { textOf } from './texts.ts';
import type { Rule } from './types.ts';

/** Chinese and Japanese have no spaces, so there each character is a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

function contains(output: string, expected: string[]): number {
  const folded = fold(output);
  return expected.filter((text) => folded.includes(fold(text))).length / expected.length;
}

/** The F1 of shared words, with the closest of the expected texts. */
function overlap(output: string, expected: string[]): number {
  const said = wordsOf(output);
  const scores = expected.map(wordsOf).map((wanted) => {
    const left = new Map<string, number>();
    for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
    let shared = 0;
    for (const word of said) {
      const count = left.get(word) ?? 0;
      if (count === 0) continue;
      left.set(word, count - 1);
      shared++;
    }
    return (2 * shared) / (said.length + wanted.length);
  });
  return Math.max(...scores);
}

const METRICS = { contains, overlap };

export function metricRule(metric: keyof typeof METRICS, inputs: Input[]): Rule {
  const isBlank = (text: string): boolean => (metric === 'overlap' ? wordsOf(text).length === 0 : fold(text) === '');
  const [lacking, ...more] = inputs.filter(({ expect }) => !expect?.length || expect.some(isBlank));
  if (lacking) {
    const others = more.length > 0 ? ` and ${more.length} more` : '';
    throw new InputError(
      `The metric "${metric}" has nothing to look for in the input ${JSON.stringify(lacking.id)}${others}. ` +
        'Give every input an "expect" that holds text, or choose another judge.',
    );
  }
  return ({ input, first, second }) => {
    const original = METRICS[metric](textOf(first), input.expect ?? []);
    const other = METRICS[metric](textOf(second), input.expect ?? []);
    const reason = `By "${metric}" the original scores ${original.toFixed(2)} and the other ${other.toFixed(2)}.`;
    if (original === other) return { result: 'tie', reason, tokens: 0 };
    return { result: original > other ? 'win' : 'loss', reason, tokens: 0 };
  };
}
