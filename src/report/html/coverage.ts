import type { Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import { type Block, code, folded, type Html, joined, list, note, sentence, topic } from '../document/tree.ts';
import { droppedQuotes, sources } from '../sections/sources.ts';
import { capitalise, plural, series } from '../text.ts';
import { groupGaps } from '../wording.ts';

const MAX_PATHS = 50;

function share({ coverage }: Audit, kind: 'code' | 'prose'): Html {
  const { analysedBytes, missedBytes } = coverage[kind];
  const total = analysedBytes + missedBytes;
  if (total === 0) return html`<b>${capitalise(kind)}:</b> none`;
  const files = coverage.analysed.filter((row) => row.kind === kind);
  const read = series(files.map(({ language, files }) => plural(files, `${language} file`)));
  const percent = Math.floor((100 * analysedBytes) / total);
  return html`<b>${capitalise(kind)}:</b> ${percent}% analysed, by bytes${read && ` (${read})`}`;
}

export function coverage(audit: Audit): Block {
  const gaps = groupGaps(audit).map(({ reason, hides, paths }) => {
    const risk = hides && html` <span class="tag">could hide ${hides === 'code' ? 'a route' : 'a claim'}</span>`;
    const more = paths.length > MAX_PATHS && `and ${paths.length - MAX_PATHS} more in the JSON`;
    return folded(
      html`${sentence(capitalise(reason))} <span class="note">${plural(paths.length, 'path')}</span>${risk}`,
      note(joined([...paths.slice(0, MAX_PATHS).map(code), more])),
    );
  });
  return [
    list([share(audit, 'code'), share(audit, 'prose')]),
    gaps.length > 0 ? topic('Skipped', gaps) : note('Nothing was skipped.'),
    droppedQuotes(audit),
    sources(audit),
  ];
}
