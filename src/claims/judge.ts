import { CELLS, type CellId } from '../core/index.ts';
import { type Document, isPrompt, type Sentence } from '../sources/index.ts';
import { isHedged, isNegated, type Mention, mentionsOf, type Subject, subjectOf } from './clause.ts';
import { conceptCells } from './concepts.ts';
import { has, normalise, wordCount } from './pattern.ts';
import type { Rubric, Rule } from './rubric.ts';
import { type Standing, standingOf } from './setting.ts';
import type { Claim, Headline, Passage } from './types.ts';

export interface Scored<T> {
  found: T;
  score: number;
  /** The sentence's words, by which repeats are known. */
  words: string;
}

/** A sentence with all that is needed to judge it. */
export interface Reading {
  sentence: Sentence;
  words: string;
  /** The sentence before it in its block, or else what introduces it. */
  previous: string;
  standing: Standing;
  inPrompt: boolean;
  names: string[];
  rubric: Rubric;
}

/** Longer than this, a "sentence" is a dump of data or a page that lost its punctuation. */
export const LONGEST = 1200;
/** More than any difference of place, so that a claim by concepts ranks below every claim by pattern. */
const CONCEPT_PENALTY = 20;
const STANDING_SCORE: Record<Standing, number> = { silent: 0, limits: -2, weak: -1, plain: 0, feature: 1 };

export function resolveSubject(mention: Mention, reading: Reading): Subject {
  const { rubric, names, previous, inPrompt, standing, sentence } = reading;
  const subject = subjectOf(mention, rubric.context, names);
  if (subject === 'others') return subject;
  if (/^(?:they|it|these|such|their)\b/.test(reading.words) && has(rubric.context.others, previous)) return 'others';
  if (inPrompt && (subject === 'command' || (subject === 'user' && /\byou\b/.test(mention.before)))) return 'system';
  if (subject !== 'command') return subject;
  // Feature lists and the steps of a method drop their subject: "Remember preferences across sessions".
  const lead = normalise(sentence.lead ?? '');
  if (has(rubric.context.user, lead)) return 'user';
  if (has(rubric.context.systemLead, lead) || names.some((name) => lead.startsWith(`${name} `))) return 'system';
  const fragment = sentence.kind !== 'paragraph' || !/[.!:]$/.test(sentence.text);
  return standing === 'feature' && fragment ? 'unstated' : 'user';
}

function leadingMentions(pattern: RegExp, { words, rubric }: Reading): Mention[] {
  return rubric.candidates(words).has(pattern) ? mentionsOf(pattern, words) : [];
}

function ruleScore(rule: Rule, cell: CellId, reading: Reading): number {
  const { words, previous, rubric } = reading;
  const mentions = leadingMentions(rule.match, reading);
  if (mentions.length === 0 || has(rule.unless, words)) return 0;
  if (rule.near && !has(rule.near, words) && !has(rule.near, previous)) return 0;
  const scores = mentions.map((mention) => {
    if (isNegated(mention, rubric.context) || isHedged(mention, rubric.context)) return 0;
    const subject = resolveSubject(mention, reading);
    if (subject === 'system') return 2 * rule.weight + 1;
    if (subject === 'others' || rule.subject === 'system' || reading.standing === 'limits') return 0;
    // "We store each reply" describes the system; "we refined the prompt" is the authors' own labour.
    if (subject === 'author' && cell === 'revision') return 0;
    return subject === 'user' ? 0 : 2 * rule.weight;
  });
  return Math.max(...scores);
}

function claimScore(cell: CellId, reading: Reading): number {
  const { claims, unless } = reading.rubric.cells[cell];
  const [best = 0, second = 0] = claims.map((rule) => ruleScore(rule, cell, reading)).sort((a, b) => b - a);
  return best === 0 || has(unless, reading.words) ? 0 : best + Math.sign(second);
}

/** An exclusion counts only if it is about this system, and holds whatever the mode or setting. */
function denies(cell: CellId, reading: Reading): boolean {
  const { words, rubric, inPrompt, standing, sentence } = reading;
  const { denials } = rubric.cells[cell];
  if (!denials || inPrompt || standing === 'weak' || sentence.kind === 'table-cell') return false;
  return leadingMentions(denials, reading).some(
    (mention) =>
      !has(rubric.context.condition, words) &&
      !isNegated({ ...mention, matched: '' }, rubric.context) &&
      !has(rubric.context.hedge, mention.before) &&
      resolveSubject(mention, reading) === 'system',
  );
}

/** A researcher wants a whole sentence from the front page before a fragment from deep in the manual. */
export function prominence({ sentence, words, standing, inPrompt }: Reading): number {
  const length = wordCount(words);
  const depth = sentence.path.split('/').length - 1;
  const place = depth === 0 ? 2 : -Math.min(depth - 1, 2) / 2;
  const fragment = length < 6 || length > 60 || sentence.kind === 'table-cell';
  return STANDING_SCORE[standing] + place - (fragment ? 1.5 : 0) - (inPrompt ? 1 : 0);
}

export function passageOf({ source, path, startLine, endLine, quote, section }: Sentence): Passage {
  return { source, path, startLine, endLine, quote, section };
}

/** A page that presents the product, and not a part of it deep in the manual. */
function isIntroductory(path: string): boolean {
  return path.split('/').length <= 2 || /(?:^|\/)(?:index|readme|intro\w*|overview)\.\w+$/i.test(path);
}

/** Concepts are loose evidence, so they count only where the product describes itself. */
function cellsByConcept(reading: Reading): CellId[] {
  const { sentence, words, previous, standing, inPrompt, rubric } = reading;
  if (inPrompt || standing === 'limits' || standing === 'weak' || !isIntroductory(sentence.path)) return [];
  const around = `${normalise(sentence.section.at(-1) ?? '')} ; ${previous}`;
  const subjects = new Set<Subject>();
  const cells = conceptCells(words, around, (mention) => {
    if (isNegated(mention, rubric.context) || isHedged(mention, rubric.context)) return false;
    const subject = resolveSubject(mention, reading);
    subjects.add(subject);
    return subject !== 'user' && subject !== 'others';
  });
  return cells.filter(
    (cell) => !has(rubric.cells[cell].unless, words) && !(cell === 'revision' && subjects.has('author')),
  );
}

/** A rule's score where it is a strong one, and the system is the subject of its clause. */
const FIRM = 5;
/** A sentence that points to a paper may be about that paper's system. */
const CITES_WORK = /\bet al\b|arxiv\.org|doi\.org/i;

/** Whether the product's own presentation says it of the system outright. A prompt orders, and promises nothing. */
function isFirm(score: number, { sentence, standing, inPrompt }: Reading): boolean {
  return (
    score >= FIRM &&
    !CITES_WORK.test(sentence.quote) &&
    !inPrompt &&
    standing !== 'weak' &&
    isIntroductory(sentence.path)
  );
}

function claimsOf(reading: Reading): Scored<Claim>[] {
  const { sentence, words, rubric } = reading;
  if (sentence.kind === 'heading' || has(rubric.context.otherSense, words)) return [];
  const scores = new Map(CELLS.map((cell) => [cell, claimScore(cell, reading)]));
  const direct = new Map(scores);
  for (const [cell, score] of direct) {
    for (const implied of rubric.cells[cell].implies)
      scores.set(implied, Math.max(scores.get(implied) ?? 0, score - 1));
  }
  const byConcept = cellsByConcept(reading);
  return [...scores].flatMap(([cell, score]) => {
    const denied = denies(cell, reading);
    const loose = score <= 0 && !denied;
    if (loose && !byConcept.includes(cell)) return [];
    const reportsRun = !denied && !loose && has(rubric.context.run, words);
    const found: Claim = { ...passageOf(sentence), cell, kind: denied ? 'denial' : 'claim', reportsRun };
    if (!denied && !isFirm(direct.get(cell) ?? 0, reading)) found.loose = true;
    const strength = loose ? -CONCEPT_PENALTY : score + (reportsRun && cell === 'later_use' ? 3 : 0);
    return [{ found, words, score: strength + prominence(reading) }];
  });
}

/** The slogan as the sentence spells it, hyphens and capitals included. */
function asWritten(matched: string, text: string): string {
  const words = matched.split(' ').map((word) => word.replace(/[^\p{L}\p{N}]/gu, '.'));
  return new RegExp(words.join('[^\\p{L}\\p{N}]*'), 'iu').exec(text)?.[0] ?? matched;
}

function headlinesOf(reading: Reading): Scored<Headline>[] {
  const { sentence, words, rubric, standing, inPrompt } = reading;
  if (inPrompt || standing === 'limits' || standing === 'weak' || has(rubric.context.otherSense, words)) return [];
  // Deep in a manual, "self-correcting" describes a part and advertises nothing.
  if (!isIntroductory(sentence.path)) return [];
  return rubric.slogans.flatMap(({ match, needs }) => {
    const mention = leadingMentions(match, reading).find(
      (each) =>
        !isNegated({ ...each, matched: '' }, rubric.context) &&
        !isHedged(each, rubric.context) &&
        resolveSubject(each, reading) !== 'others',
    );
    if (!mention) return [];
    const found = { ...passageOf(sentence), slogan: asWritten(mention.matched, sentence.text), needs };
    return [{ found, words, score: prominence(reading) - Math.min(sentence.startLine / 50, 2) }];
  });
}

export function judge(
  { file, sentences }: Document,
  rubric: Rubric,
  names: string[],
  couldMatch: (words: string) => boolean,
): { claims: Scored<Claim>[]; headlines: Scored<Headline>[] } {
  const inPrompt = isPrompt(file);
  const readings = sentences.flatMap((sentence, index): Reading[] => {
    const words = normalise(sentence.text);
    if (words.length > LONGEST || !couldMatch(words)) return [];
    const standing = standingOf(sentence, rubric.context, names);
    if (standing === 'silent') return [];
    const before = sentences[index - 1];
    const previous = normalise(before?.block === sentence.block ? before.text : (sentence.lead ?? ''));
    return [{ sentence, words, previous, standing, inPrompt, names, rubric }];
  });
  return { claims: readings.flatMap(claimsOf), headlines: readings.flatMap(headlinesOf) };
}
