import type { Line, Mention, Setup } from '../../code/index.ts';
import { CELLS, type SourceFile, words } from '../../core/index.ts';
import { meaningOf } from '../../flow/index.ts';
import { normalise } from '../pattern.ts';
import { featuresOf, wordingOf } from '../reader/wording.ts';

/** What a linear model weighs: named features, and the meaning of the words that matter most. */
export interface Wording {
  features: string[];
  meaning: number[];
}

/** In words, on each side of a name. */
const NEAR = 5;
/** In characters. */
const [README, GUIDE, PAGE, MOST_PAGES] = [1500, 2500, 300, 5];
/** These bring a verdict's log-odds to the range of the other numbers. */
const [VERDICT, USUAL_ODDS] = [0.2, -5];
const NAMES = /\S*(?:\w\.[a-z]{2,5}\b|\w\/)\S*/g;

/** Other names in the line would only teach the names of one repository. */
const plain = (text: string): string => normalise(text.replace(NAMES, ' PATH '));
const tagged = (tag: string, text: string): string[] =>
  text ? [...featuresOf(text)].map((one) => `${tag} ${one}`) : [];
const single = (tag: string, text: string): string[] => tagged(tag, text).filter((one) => one.split(' ').length === 2);
const opening = (text: string, most: number): string => text.split(' ', most).join(' ');
const shapeOf = ({ text, fenced }: Line): string =>
  `shape ${fenced ? 'fenced' : (/^[#|>]|^[-*]\s/.exec(text)?.[0] ?? (/^\d/.test(text) ? 'number' : 'prose'))}`;

export function lineWording(line: Line): Wording {
  const own = plain(line.text);
  return {
    features: [
      shapeOf(line),
      ...tagged('own', own),
      ...tagged('first', opening(own.replace(/^\d\S* /, ''), 2)),
      ...single('heading', plain(line.heading)),
    ],
    meaning: meaningOf(own.split(' ')),
  };
}

export function placeWording({ line, start, end, path }: Mention): Wording {
  const [left, right] = [plain(line.text.slice(0, start)), plain(line.text.slice(end))];
  const clause =
    left
      .split(/;| path /)
      .at(-1)
      ?.trim() ?? '';
  const near = clause.split(' ').slice(-NEAR).join(' ');
  const [lead, heading] = [plain(line.lead), plain(line.heading)];
  // A name with nothing before it takes its verb from what introduces it.
  const isBare = !/\p{L}{3}/u.test(left.replaceAll('path', ''));
  const setting = isBare ? 'bare' : 'led';
  const name = words(path).slice(-5);
  const features = [
    shapeOf(line),
    setting,
    `ending ${/\.\w+$|\*$/.exec(path)?.[0]}`,
    `sign ${/(>>?|@)\s*["'`]?$/.exec(line.text.slice(0, start))?.[1]}`,
    ...name.map((word) => `name ${word}`),
    ...tagged('near', near),
    ...single('clause', clause),
    ...single('left', left),
    ...tagged('next', opening(right, NEAR)),
    ...single('right', right),
    ...single(`${setting}-lead`, lead),
    ...single(`${setting}-heading`, heading),
    ...single('around', `${opening(plain(line.after), 12)} ${opening(plain(line.before), 12)}`),
  ];
  const governing = isBare ? lead || heading : left;
  return {
    features: [...new Set(features)],
    meaning: [governing.split(' ').slice(-12), name, `${left} ${right}`.split(' ')].flatMap(meaningOf),
  };
}

/** Adds the log-odds that the encoder gives to a claim of each cell. */
export async function withVerdicts({ features, meaning }: Wording, { text, heading, lead }: Line): Promise<Wording> {
  const { encode } = await import('../reader/encoder.ts');
  const sentence = { section: [heading], text: text.replace(/[`*#|>\s]+|^- /g, ' ').trim() };
  const confidences = await encode(wordingOf({ sentence, previous: normalise(lead), inPrompt: true }));
  const odds = confidences.slice(0, CELLS.length).map((one) => VERDICT * (Math.log(one / (1 - one)) - USUAL_ODDS));
  return { features, meaning: [...meaning, ...odds] };
}

const sizeOf = (files: Setup['files']): number => files.reduce((sum, { text }) => sum + text.length, 0);

/** One feature for each bound that the number passes, so that the weights can add up to a slope. */
const over = (tag: string, count: number, bounds: number[]): string[] =>
  bounds.flatMap((bound) => (count > bound ? `(${tag} over ${bound})` : []));

export function setupWording({ pages, files, code, hosts, hasGuide, hasHooks, isMarked }: Setup): Wording {
  const readme = normalise(files.find(({ path }) => /^readme[^/]*$/i.test(path))?.text.slice(0, README) ?? '');
  const [first, ...rest] = pages;
  const guide = normalise(
    [first?.text.slice(0, GUIDE), ...rest.slice(0, MOST_PAGES).map(({ text }) => text.slice(0, PAGE))].join('\n'),
  );
  const facts = {
    guide: hasGuide,
    hooks: hasHooks,
    mark: isMarked,
    'mark near the top': isMarked && pages.some(({ path }) => !path.includes('/')),
    'no readme': !readme,
    'readme names the host': hosts.some((host) => readme.includes(normalise(host))),
    'only a guide': pages.length === 1,
  };
  return {
    features: [
      ...Object.entries(facts).flatMap(([fact, holds]) => (holds ? `(${fact})` : [])),
      ...over('files of code', code.length, [0, 2, 6, 20, 60]),
      ...over('code to pages', sizeOf(code) / sizeOf(pages), [0.1, 0.5, 2, 8, 30]),
      ...over('share of pages', pages.length / files.length, [0.02, 0.06, 0.15, 0.4]),
      ...single('readme', readme),
      ...single('guide', guide),
    ],
    meaning: [readme, guide].flatMap((text) => meaningOf([...new Set(text.split(' '))])),
  };
}

export function guideWording({ text }: Pick<SourceFile, 'text'>): Wording {
  const guide = normalise(text.slice(0, GUIDE));
  return { features: tagged('guide', guide), meaning: meaningOf([...new Set(guide.split(' '))]) };
}
