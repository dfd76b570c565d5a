import type { Audit } from '../../audit/index.ts';
import { capitalise, oneLine, plural, series } from '../text.ts';
import { groupGaps } from '../wording.ts';
import { code, folded, list, note, sentence, table } from './blocks.ts';
import { type Content, type Html, html, joined } from './template.ts';

const MAX_PATHS = 50;
const SCOPES = {
  include: 'Only these paths',
  exclude: 'Without these paths',
  includeHeadings: 'Only these headings',
  excludeHeadings: 'Without these headings',
};

function share({ coverage }: Audit, kind: 'code' | 'prose'): Html {
  const { analysedBytes, missedBytes } = coverage[kind];
  const total = analysedBytes + missedBytes;
  if (total === 0) return html`<b>${capitalise(kind)}:</b> none`;
  const files = coverage.analysed.filter((row) => row.kind === kind);
  const read = series(files.map(({ language, files }) => plural(files, `${language} file`)));
  const percent = Math.floor((100 * analysedBytes) / total);
  return html`<b>${capitalise(kind)}:</b> ${percent}% analysed, by bytes${read && ` (${read})`}`;
}

export function coverage(audit: Audit): Content {
  const { routes, claims, anchors } = audit.coverage.dropped;
  const scope = (Object.keys(SCOPES) as (keyof typeof SCOPES)[]).flatMap((key) => {
    const patterns = audit.scope?.[key] ?? [];
    return patterns.length > 0 ? [html`<b>${SCOPES[key]}:</b> ${joined(patterns.map(code))}`] : [];
  });
  const gaps = groupGaps(audit).map(({ reason, hides, paths }) => {
    const risk = hides && html` <span class="tag">could hide ${hides === 'code' ? 'a route' : 'a claim'}</span>`;
    const more = paths.length > MAX_PATHS && `and ${paths.length - MAX_PATHS} more in the JSON`;
    return folded(
      html`${sentence(capitalise(reason))} <span class="note">${plural(paths.length, 'path')}</span>${risk}`,
      note(joined([...paths.slice(0, MAX_PATHS).map(code), more])),
    );
  });
  const lost = `${plural(routes, 'route')} and ${plural(claims, 'claim')}`;
  return [
    list([share(audit, 'code'), share(audit, 'prose'), ...scope]),
    gaps.length > 0 ? [html`<h3>Skipped</h3>`, gaps] : note('Nothing was skipped.'),
    anchors > 0 && note(`${plural(anchors, 'citation')} failed the quote check, which removed ${lost}.`),
    table(
      ['Source', 'Kind', 'Location', 'Revision'],
      audit.sources.map(({ id, kind, location, revision }) => [id, oneLine(kind), code(location), code(revision)]),
    ),
  ];
}
