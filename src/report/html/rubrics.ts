import type { Audit, RubricResult } from '../../audit/index.ts';
import { capitalise, oneLine, plural } from '../text.ts';
import { folded, note, section, table } from './blocks.ts';
import { codeQuote, link, proseQuote } from './cite.ts';
import { badge } from './status.ts';
import { type Content, type Html, html } from './template.ts';

function found(audit: Audit, { evidence }: RubricResult['items'][number]): Content {
  const [first, ...rest] = evidence.map(({ kind, anchors, row }) => [
    (row || kind === 'denial') && note(capitalise([kind, row && `in row ${row}`].filter(Boolean).join(' '))),
    anchors.map((at) => (kind === 'route' ? html`${codeQuote(at)}<p>${link(audit, at)}</p>` : proseQuote(audit, at))),
  ]);
  return [first, rest.length > 0 && folded(plural(rest.length, 'more finding'), rest)];
}

export function rubrics(audit: Audit): Html[] {
  return (audit.rubrics ?? []).map(({ title, items }) => {
    const rows = items.map((item) => [[item.title, note(oneLine(item.question))], badge(item), found(audit, item)]);
    return section(oneLine(title), html`<div class="rubric">${table(['Item', 'Status', 'Evidence'], rows)}</div>`);
  });
}
