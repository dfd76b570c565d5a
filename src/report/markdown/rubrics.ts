import type { Audit, RubricResult } from '../../audit/index.ts';
import { plural } from '../text.ts';
import { statusWords } from '../wording.ts';
import { link, saying } from './cite.ts';
import { blocks, bullets, code, sentence, table, text } from './syntax.ts';

type Item = RubricResult['items'][number];

const MOST_SHOWN = 2;

function tell(audit: Audit, { kind, anchors, row, on }: Item['evidence'][number]): string {
  if (kind === 'route') {
    const steps = anchors.map((anchor) => `${sentence(anchor.note ?? '')} (${link(audit, anchor)}).`);
    return `Wired${on ? ` on ${code(on)}` : ''}. ${steps.join(' ')}`;
  }
  const quotes = anchors.map((anchor) => `${saying(anchor)} (${link(audit, anchor)})`);
  return `${kind === 'claim' ? 'Claimed' : 'Denied'}${row ? ` in row ${text(row)}` : ''}: ${quotes.join(' ')}`;
}

function details(audit: Audit, { title, evidence }: Item): string {
  const shown = ['route', 'claim', 'denial'].flatMap((kind) =>
    evidence.filter((one) => one.kind === kind).slice(0, MOST_SHOWN),
  );
  const left = evidence.length - shown.length;
  const more = left > 0 ? [`The JSON audit has ${plural(left, 'more finding')}.`] : [];
  return blocks(`**${text(title)}**`, bullets([...shown.map((one) => tell(audit, one)), ...more]));
}

/** For each rubric but the loop's: its answers, then the best evidence for them. */
export function rubricSections(audit: Audit): string {
  const sections = (audit.rubrics ?? []).map(({ title, items }) =>
    blocks(
      `## Rubric: ${text(title)}`,
      table(
        ['Item', 'Question', 'Status'],
        items.map((item) => [text(item.title), text(item.question), statusWords(item)]),
      ),
      ...items.filter(({ evidence }) => evidence.length > 0).map((item) => details(audit, item)),
    ),
  );
  return blocks(...sections);
}
