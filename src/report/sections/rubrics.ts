import type { Audit, RubricResult } from '../../audit/index.ts';
import {
  type Block,
  code,
  figure,
  grid,
  type Inline,
  joined,
  list,
  paragraph,
  phrase,
  section,
  sentence,
  strong,
  topic,
} from '../document/tree.ts';
import { codeQuote } from '../html/quotes.ts';
import { badge } from '../html/status.ts';
import { statusWords } from '../wording.ts';
import { cited, type Say, saying } from './cite.ts';

type Item = RubricResult['items'][number];

/** For a short report: how a sentence is quoted, and how much evidence an item shows. */
interface Brief {
  say: Say;
  most: number;
}

const MOST_OF_A_KIND = 2;

function tell(audit: Audit, { kind, anchors, row, on }: Item['evidence'][number], say: Say = saying): Inline {
  if (kind === 'route') {
    const steps = anchors.map((at) => [
      ' ',
      cited(audit, sentence(at.note ?? ''), [at]),
      '.',
      figure(() => codeQuote(at)),
    ]);
    return phrase`Wired${on && [' on ', code(on)]}.${steps}`;
  }
  const quotes = anchors.map((at) =>
    cited(
      audit,
      figure(() => saying(at, Infinity), say(at)),
      [at],
    ),
  );
  return phrase`${kind === 'claim' ? 'Claimed' : 'Denied'}${row && [' in row ', row]}: ${joined(quotes, ' ')}`;
}

function details(audit: Audit, { title, evidence }: Item, brief?: Brief): Block {
  if (brief)
    return evidence
      .slice(0, brief.most)
      .map((one) => paragraph([strong([title, '.']), ' ', tell(audit, one, brief.say)]));
  const best = ['route', 'claim', 'denial'].flatMap((kind) =>
    evidence.filter((one) => one.kind === kind).slice(0, MOST_OF_A_KIND),
  );
  const told = [...new Set([...best, ...evidence])].map((one) => tell(audit, one));
  return told.length > 0 && topic(title, list(told, { most: best.length, look: 'list rubric' }));
}

/** For each rubric but the loop's: its answers, then the best evidence for them. */
export function rubrics(audit: Audit, brief?: Brief): Block {
  return (audit.rubrics ?? []).map(({ title, items }) => {
    if (brief && items.every(({ evidence }) => evidence.length === 0))
      return section(
        ['Rubric: ', title],
        paragraph([
          `No sentence or route answers any of its ${items.length} questions. `,
          code('--full'),
          ' lists them.',
        ]),
      );
    const rows = items.map((item) => [item.title, item.question, figure(() => badge(item), statusWords(item))]);
    const evidence = items.map((item) => details(audit, item, brief));
    return section(['Rubric: ', title], grid(['Item', 'Question', 'Status'], rows), evidence);
  });
}
