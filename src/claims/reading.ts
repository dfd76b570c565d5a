import { type Document, isPrompt, type Sentence } from '../sources/index.ts';
import { type Mention, type Subject, subjectOf } from './clause.ts';
import { has, normalise, wordCount } from './pattern.ts';
import type { Context } from './patterns.ts';
import { type Standing, standingOf } from './setting.ts';
import type { Passage } from './types.ts';

/** A sentence with all that is needed to judge it. */
export interface Reading {
  sentence: Sentence;
  words: string;
  /** The sentence before it in its block, or else what introduces it. */
  previous: string;
  opening?: string;
  standing: Standing;
  inPrompt: boolean;
  inExample?: boolean;
  names: string[];
  context: Context;
}

/** Longer than this, a "sentence" is a dump of data or a page that lost its punctuation. */
export const LONGEST = 1200;
/** In sentences. */
const OPENING_REACH = 6;
const STANDING_SCORE: Record<Standing, number> = { silent: 0, limits: -2, weak: -1, plain: 0, feature: 1 };

/** The sentence before one in its block, or else what introduces it. */
export function textBefore(sentences: Sentence[], index: number): string {
  const [before, sentence] = [sentences[index - 1], sentences[index]];
  return before && before.block === sentence?.block ? before.text : (sentence?.lead ?? '');
}

/** The first sentence of a paragraph, for one that stands further from it than next. It tells whom the paragraph is about. */
export function openingBefore(sentences: Sentence[], index: number): string {
  const block = sentences[index]?.block;
  const near = sentences.slice(Math.max(0, index - OPENING_REACH), index).filter((one) => one.block === block);
  return near.length > 1 && near.length < OPENING_REACH ? (near[0]?.text ?? '') : '';
}

/** The sentences of a page that stand where the product can speak of itself. */
export function readingsOf({ file, sentences }: Document, context: Context, names: string[]): Reading[] {
  const inPrompt = isPrompt(file);
  return sentences.flatMap((sentence, index) => {
    const words = normalise(sentence.text);
    const standing = words.length > LONGEST ? 'silent' : standingOf(sentence, context, names);
    if (standing === 'silent') return [];
    const [previous, opening] = [normalise(textBefore(sentences, index)), openingBefore(sentences, index)];
    return {
      sentence,
      words,
      previous,
      opening,
      standing,
      inPrompt,
      inExample: file.role === 'example',
      names,
      context,
    };
  });
}

export function resolveSubject(mention: Mention, reading: Reading): Subject {
  const { context, names, previous, inPrompt, standing, sentence } = reading;
  const subject = subjectOf(mention, context, names);
  if (subject === 'others') return subject;
  if (/^(?:they|it|these|such|their)\b/.test(reading.words) && has(context.others, previous)) return 'others';
  if (inPrompt && (subject === 'command' || (subject === 'user' && /\byou\b/.test(mention.before)))) return 'system';
  if (subject !== 'command') return subject;
  // Feature lists and the steps of a method drop their subject: "Remember preferences across sessions".
  const lead = normalise(sentence.lead ?? '');
  if (has(context.user, lead)) return 'user';
  if (has(context.systemLead, lead) || names.some((name) => lead.startsWith(`${name} `))) return 'system';
  const fragment = sentence.kind !== 'paragraph' || !/[.!:]$/.test(sentence.text);
  return standing === 'feature' && fragment ? 'unstated' : 'user';
}

/** A researcher wants a whole sentence from the front page before a fragment from deep in the manual. */
export function prominence({ sentence, words, standing, inPrompt, inExample }: Reading): number {
  const length = wordCount(words);
  const depth = sentence.path.split('/').length - 1;
  const place = depth === 0 ? 2 : -Math.min(depth - 1, 2) / 2;
  const fragment = length < 6 || length > 60 || sentence.kind === 'table-cell';
  return STANDING_SCORE[standing] + place - (fragment ? 1.5 : 0) - (inPrompt ? 1 : 0) - (inExample ? 3 : 0);
}

export function passageOf({ source, path, startLine, endLine, quote, section }: Sentence): Passage {
  return { source, path, startLine, endLine, quote, section };
}

/** A page that presents the product, and not a part of it deep in the manual. */
export function isIntroductory(path: string): boolean {
  return path.split('/').length <= 2 || /(?:^|\/)(?:index|readme|intro\w*|overview)\.\w+$/i.test(path);
}
