import type { SourceFile } from '../core/index.ts';
import { isOwnProse, parseProse, proseGap } from '../sources/index.ts';
import { claimsIn } from './cells.ts';
import { has } from './pattern.ts';
import { type Patterns, patternsFor } from './patterns.ts';
import { aboutOf, findResults, mayReport } from './presentation.ts';
import { mayClaim } from './reader/filter.ts';
import { type Reading, readingsOf } from './reading.ts';
import { findHeadlines } from './slogans.ts';
import { frontPages, isCovered, pagesOnTopic, productNames, roughWords, toPage } from './topic.ts';
import type { Claims } from './types.ts';

/** In characters. Of more prose than this, only the stretches that may matter are parsed. */
const PARSED_WHOLE = 30_000;
/** A front page says what the product is within this many characters. */
const OPENING = 9000;

interface Prose extends Pick<Claims, 'isAssistant' | 'gaps'> {
  readings: Reading[];
  about: Claims['about'];
}

async function readSource(files: SourceFile[], { context, slogans }: Patterns): Promise<Prose> {
  const pages = files.filter(isOwnProse).map(toPage);
  const covered = new Set(pages.filter((page) => isCovered(page, context)));
  const uncovered = pages
    .filter((page) => !covered.has(page))
    .map(({ file }) => proseGap(file, 'prose in a language other than English or Simplified Chinese is not analysed'));
  const onTopic = pagesOnTopic(pages, files, context).flatMap((page) => (covered.has(page) ? page.file : []));
  const isShort = onTopic.reduce((sum, { text }) => sum + text.length, 0) <= PARSED_WHOLE;
  const matters = (markup: string, words = roughWords(markup)): boolean =>
    mayClaim(words) || mayReport(markup, words, context) || slogans.some(({ match }) => has(match, words));
  const { documents, gaps } = await parseProse(onTopic, (markup) => isShort || matters(markup), files);
  const names = productNames(pages);
  const front = frontPages(pages).find((page) => covered.has(page))?.file;
  const opening = front && { ...front, text: front.language === 'latex' ? front.text : front.text.slice(0, OPENING) };
  const opened = opening ? (await parseProse([opening], undefined, files)).documents : [];
  return {
    about: aboutOf(opened.flatMap((document) => readingsOf(document, context, names))),
    readings: documents.flatMap((document) => readingsOf(document, context, names)),
    isAssistant: onTopic.length > 0,
    gaps: [...uncovered, ...gaps],
  };
}

/** What the product's own prose claims, denies and advertises. */
export async function findClaims(files: SourceFile[]): Promise<Claims> {
  const patterns = patternsFor(files);
  const sources: Prose[] = [];
  for (const source of new Set(files.map((file) => file.source))) {
    const own = files.filter((file) => file.source === source);
    sources.push(await readSource(own, patterns));
  }
  const readings = sources.flatMap((one) => one.readings);
  return {
    claims: await claimsIn(readings),
    about: sources.find(({ about }) => about)?.about,
    results: findResults(readings),
    headlines: findHeadlines(readings, patterns),
    isAssistant: sources.some((one) => one.isAssistant),
    gaps: sources.flatMap((one) => one.gaps),
  };
}
