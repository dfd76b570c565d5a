import type { SourceFile } from '../core/index.ts';
import { proseText } from '../sources/index.ts';
import { has, matchesOf, normalise, wordCount } from './pattern.ts';
import type { Context } from './patterns.ts';
import { readsAsAssistant } from './reader/topic.ts';

/** How much of a page is sampled to tell its language and topic. */
const SAMPLE = 12_000;
const SKILLS = /(?:^|\/)skills\//;

/** A quick guess at the words of some markup, without parsing it. */
export function roughWords(markup: string): string {
  return normalise(markup.replace(/\]\([^()\s]*\)|<\/?[a-zA-Z][^<>]*>|https?:\/\/\S+/g, ' '));
}

export interface Page {
  file: SourceFile;
  sample: string;
}

export function toPage(file: SourceFile): Page {
  const prose = proseText(file)
    .slice(0, 3 * SAMPLE)
    .replace(/```[\s\S]*?(?:```|$)/g, ' ');
  return { file, sample: roughWords(prose.slice(0, SAMPLE)) };
}

/** Whether halo reads a page's language: English, Simplified Chinese or a mix of the two. */
export function isCovered({ sample }: Page, context: Context): boolean {
  const letters = sample.replace(/[^a-z]+/g, '').length;
  const otherScript = sample.replace(/[\p{Script=Latin}\p{Script=Han}\P{L}]+/gu, '').length;
  // One kana or Hangul syllable says about as much as three or four Latin letters.
  if (otherScript * 4 > letters + sample.replace(/\P{Script=Han}+/gu, '').length) return false;
  const foreign = matchesOf(context.foreign, sample).length;
  return foreign < 3 || foreign <= matchesOf(context.english, sample).length;
}

/** The model has seen few kinds of other project, so a page that names no AI at all is not put to it. */
const isAboutAssistant = ({ sample }: Page, context: Context): boolean =>
  has(context.assistant, sample) && readsAsAssistant(sample);

const depthOf = ({ file }: Page): number => file.path.split('/').length;

export function frontPages(pages: Page[]): Page[] {
  const depth = pages.reduce((least, page) => Math.min(least, depthOf(page)), Number.POSITIVE_INFINITY);
  const top = pages.filter((page) => depthOf(page) === depth);
  const readmes = top.filter(({ file }) => /(?:^|\/)(?:readme|index)\b[^/]*$/i.test(file.path));
  return readmes.length > 0 ? readmes : top;
}

/** A README may never say "AI". Then the code tells: a real share of its files name a model's API. */
function callsModels(files: SourceFile[], context: Context): boolean {
  const code = files.filter((file) => file.kind === 'code' && file.role === 'product');
  const step = Math.ceil(code.length / 200);
  const sampled = code.filter((_, index) => index % step === 0);
  const naming = sampled.filter(({ text }) =>
    has(
      context.modelApi,
      text
        .slice(0, 2000)
        .toLowerCase()
        .replace(/[^a-z]+/g, ' '),
    ),
  );
  return naming.length * 20 > sampled.length;
}

/** The names that a source's front page gives the product, from its title. */
export function productNames(pages: Page[]): string[] {
  return frontPages(pages).flatMap(({ file }) => {
    const title = /^# +(.+)|<h1[^<>]*>(.+)/im.exec(file.text.slice(0, 3000));
    const name = roughWords(title?.[1] ?? title?.[2] ?? '').split(/ [:;,]/)[0] ?? '';
    return name && wordCount(name) <= 3 ? [name] : [];
  });
}

/** The pages of one source that can claim something: none, unless the project is an AI system. */
export function pagesOnTopic(pages: Page[], files: SourceFile[], context: Context): Page[] {
  const front = frontPages(pages);
  const about = (page: Page): boolean => isAboutAssistant(page, context);
  // A library's skills speak to its users' assistants, and do not make it one.
  const hasCode = files.some(({ kind, role, path }) => kind === 'code' && role === 'product' && !SKILLS.test(path));
  const telling = hasCode ? pages.filter(({ file }) => !SKILLS.test(file.path)) : pages;
  if (!front.some(about) && telling.filter(about).length * 3 <= telling.length && !callsModels(files, context))
    return [];
  const names = productNames(pages);
  return pages.filter(
    (page) =>
      front.includes(page) || has(context.mention, page.sample) || names.some((name) => page.sample.includes(name)),
  );
}
