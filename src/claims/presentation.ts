import { ranked, unique } from '../core/index.ts';
import { has, wordCount } from './pattern.ts';
import type { Context } from './patterns.ts';
import { strongest } from './rank.ts';
import { passageOf, prominence, type Reading } from './reading.ts';
import type { Passage, Result } from './types.ts';

const MOST_RESULTS = 6;
const FIGURE = /\d\s?(?:%|×|x\b|pp\b|percent|points?\b|个百分点)|\d+ (?:participants|subjects|名参与者)/gi;
/** A benchmark or data set, as a sentence names it. */
const SUBJECT = /\b(?:on|of) (?:the )?([A-Z][\w-]{3,})|\b([A-Z][\w-]{3,}) (?:benchmark|data ?set)/g;

/** The sentence of a front page that best says what the product is. */
export function aboutOf(readings: Reading[]): Passage | undefined {
  const scored = readings.flatMap((reading, at) => {
    const { sentence, words, context, names, standing } = reading;
    const length = wordCount(words);
    if (length < 5 || length > 70 || standing === 'weak' || standing === 'limits' || sentence.table) return [];
    if (has(context.imperative, words) || has(context.others, words)) return [];
    const isNamed = names.some((name) => words.startsWith(`${name} `));
    const score =
      (has(context.presents, words) ? (isNamed ? 5 : 3) : isNamed ? 2 : 0) +
      (has(context.assistant, words) || has(context.mention, words) ? 2 : 0) -
      (sentence.kind === 'paragraph' ? 0 : 1) -
      Math.min(at / 8, 3);
    return score > 0 ? { reading, score } : [];
  });
  const [best] = ranked(scored, ({ score }) => -score);
  return best && passageOf(best.reading.sentence);
}

/** Whether a stretch of markup, whose normalised words are given too, may report a measurement. */
export const mayReport = (markup: string, words: string, context: Context): boolean =>
  has(FIGURE, markup) && has(context.result, words);

/** The sentences in which the authors report what they measured, the richest in figures first. */
export function findResults(readings: Reading[]): Result[] {
  const scored = readings.flatMap((reading) => {
    const { sentence, words, context, standing, inPrompt, inExample } = reading;
    if (
      inPrompt ||
      inExample ||
      standing === 'weak' ||
      standing === 'limits' ||
      sentence.table ||
      sentence.kind === 'heading'
    )
      return [];
    const figures = sentence.text.match(FIGURE)?.length ?? 0;
    const isPlaced = sentence.section.some((title) => has(context.resultSection, title.toLowerCase()));
    const isStated = has(context.result, words) && !has(context.planned, words) && !has(context.hedge, words);
    if (!isStated || !(figures > 0 || (isPlaced && has(context.run, words)))) return [];
    // Deep in a manual, a figure is as likely to be a tip as a finding.
    if (!isPlaced && sentence.path.includes('/') && !has(context.run, words)) return [];
    const named = [...sentence.text.matchAll(SUBJECT)].flatMap(([, after, before]) => after ?? before ?? []);
    const subjects = unique([...named, ...(isPlaced ? sentence.section.slice(-1) : [])]);
    const score = prominence(reading) + Math.min(figures, 3) + (isPlaced ? 2 : 0);
    return { found: { ...passageOf(sentence), subjects }, words, score };
  });
  return strongest(scored, MOST_RESULTS);
}
