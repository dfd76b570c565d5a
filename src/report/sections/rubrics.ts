import type { Audit, RubricResult } from '../../audit/index.ts';
import {
  type Block,
  code,
  figure,
  grid,
  type Inline,
  joined,
  list,
  phrase,
  section,
  sentence,
  topic,
} from '../document/tree.ts';
import { codeQuote } from '../html/quotes.ts';
import { badge } from '../html/status.ts';
import { statusWords } from '../wording.ts';
import { cited, saying } from './cite.ts';

type Item = RubricResult['items'][number];

const MOST_OF_A_KIND = 2;

function tell(audit: Audit, { kind, anchors, row, on }: Item['evidence'][number]): Inline {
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
      figure(() => saying(at, Infinity), saying(at)),
      [at],
    ),
  );
  return phrase`${kind === 'claim' ? 'Claimed' : 'Denied'}${row && [' in row ', row]}: ${joined(quotes, ' ')}`;
}

function details(audit: Audit, { title, evidence }: Item): Block {
  const best = ['route', 'claim', 'denial'].flatMap((kind) =>
    evidence.filter((one) => one.kind === kind).slice(0, MOST_OF_A_KIND),
  );
  const told = [...new Set([...best, ...evidence])].map((one) => tell(audit, one));
  return told.length > 0 && topic(title, list(told, { most: best.length, look: 'list rubric' }));
}

/** For each rubric but the loop's: its answers, then the best evidence for them. */
export function rubrics(audit: Audit): Block {
  return (audit.rubrics ?? []).map(({ title, items }) => {
    const rows = items.map((item) => [item.title, item.question, figure(() => badge(item), statusWords(item))]);
    const evidence = items.map((item) => details(audit, item));
    return section(['Rubric: ', title], grid(['Item', 'Question', 'Status'], rows), evidence);
  });
}
