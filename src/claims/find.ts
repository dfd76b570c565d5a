import { CELLS, type Gap, type SourceFile } from '../core/index.ts';
import { isOwnProse, parseProse, proseGap } from '../sources/index.ts';
import { holdsConcepts } from './concepts.ts';
import { judge, type Scored } from './judge.ts';
import { has } from './pattern.ts';
import { loadRubric, type Rubric } from './rubric.ts';
import { isCovered, pagesOnTopic, productNames, roughWords, toPage } from './topic.ts';
import type { Claim, Claims, Headline } from './types.ts';

export const MOST_PER_CELL = 8;
/** Two sentences that share this much of their words say the same thing. */
const REPEAT = 0.8;

function isRepeat(a: string, b: string): boolean {
  const left = new Set(a.split(' '));
  const right = new Set(b.split(' '));
  return [...left].filter((word) => right.has(word)).length >= REPEAT * Math.max(left.size, right.size);
}

export function strongest<T>(candidates: Scored<T>[], most: number): T[] {
  const kept: Scored<T>[] = [];
  for (const candidate of [...candidates].sort((a, b) => b.score - a.score)) {
    if (kept.length === most) break;
    if (!kept.some(({ words }) => isRepeat(words, candidate.words))) kept.push(candidate);
  }
  return kept.map(({ found }) => found);
}

/** Matching is far cheaper than parsing, so text that no rule matches is never parsed. */
function prefilter({ candidates }: Rubric): (words: string) => boolean {
  return (words) => holdsConcepts(words) || [...candidates(words)].some((pattern) => has(pattern, words));
}

export function rubricFor(files: SourceFile[]): Rubric {
  return loadRubric(files.some((file) => isOwnProse(file) && /\p{Script=Han}/u.test(file.text)));
}

/** What the product's own prose claims, denies and advertises. */
export async function findClaims(files: SourceFile[]): Promise<Claims> {
  const rubric = rubricFor(files);
  const couldMatch = prefilter(rubric);
  const claims: Scored<Claim>[] = [];
  const headlines: Scored<Headline>[] = [];
  const gaps: Gap[] = [];
  let isAssistant = false;
  for (const source of new Set(files.map((file) => file.source))) {
    const own = files.filter((file) => file.source === source);
    const pages = own.filter(isOwnProse).map(toPage);
    const covered = new Set(pages.filter((page) => isCovered(page, rubric.context)));
    for (const page of pages) {
      if (!covered.has(page))
        gaps.push(proseGap(page.file, 'prose in a language other than English or Simplified Chinese is not analysed'));
    }
    const onTopic = pagesOnTopic(pages, own, rubric.context).filter((page) => covered.has(page));
    isAssistant ||= onTopic.length > 0;
    const parsed = await parseProse(
      onTopic.map((page) => page.file),
      (markup) => couldMatch(roughWords(markup)),
      own,
    );
    gaps.push(...parsed.gaps);
    const names = productNames(pages);
    for (const document of parsed.documents) {
      const judged = judge(document, rubric, names, couldMatch);
      claims.push(...judged.claims);
      headlines.push(...judged.headlines);
    }
  }
  const ofKind = (kind: Claim['kind']) => (cell: string) =>
    strongest(
      claims.filter(({ found }) => found.cell === cell && found.kind === kind),
      MOST_PER_CELL,
    );
  return {
    claims: CELLS.flatMap((cell) => [...ofKind('claim')(cell), ...ofKind('denial')(cell)]),
    headlines: rubric.slogans.flatMap(({ needs }) =>
      strongest(
        headlines.filter(({ found }) => found.needs === needs),
        1,
      ),
    ),
    isAssistant,
    gaps,
  };
}
