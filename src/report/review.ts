import { type Audit, type Cell, isChannel, routesOf } from '../audit/index.ts';
import { besideWords } from './beside.ts';
import { COLUMNS, type Column, daggers, footnotes, type Row, rowOf } from './row.ts';
import { distinct, locator, series, visible } from './text.ts';
import { tellOverruled } from './user-review.ts';
import { bestAnchor, statusWords } from './wording.ts';

function grounds({ id, label, reason, doubt, evidence: [best] }: Cell): string {
  if (!best) {
    if (doubt) return doubt.why;
    return reason === 'not-analysed'
      ? 'Sources that could decide it were not read.'
      : 'The sources were read and nothing was found, which does not show that it is absent.';
  }
  if (best.kind === 'denial') return 'The sources deny it.';
  const unrun = id === 'later_use' && label === 'not_stated' ? ' No source reports a run under a revision.' : '';
  const user = best.user ? ` The user's reason: ${best.user.reason}` : '';
  if (best.kind !== 'route')
    return `The sources say so, and no route was traced in code.${doubt ? ` ${doubt.why}` : ''}${unrun}${user}`;
  const how = best.basis === 'user' ? 'The user added a route' : 'A route was traced in code';
  return `${how}: ${distinct(best.anchors.map(locator)).join(', then ')}.${unrun}${user}`;
}

function opinion(audit: Audit, row: Row, column: Column, cell: Cell): Record<string, string | undefined> {
  const anchor = bestAnchor(cell);
  const changes = series(distinct(routesOf(cell).flatMap((route) => route.changes ?? [])));
  const revises = column === 'revision' && cell.label === 'stated';
  return {
    label: cell.label,
    rationale: `${statusWords(cell)}${daggers(row, column)}${besideWords(audit, cell)}. ${tellOverruled(audit, cell) ?? grounds(cell)}`,
    locator: anchor ? locator(anchor) : '',
    quote: anchor?.quote,
    what: revises ? changes || 'see the quote' : undefined,
  };
}

function configurationOf({ system: { variant }, scope = {} }: Audit): string {
  const narrowed = Object.entries(scope).flatMap(([key, values]) =>
    values.length > 0 ? `${key}: ${values.join(', ')}` : [],
  );
  return variant?.configuration ?? variant?.label ?? (narrowed.join('; ') || 'the sources as given');
}

/** The audit as one review in the survey's format, which `halo vote` reads. */
export function renderReview(audit: Audit): string {
  const row = rowOf(audit);
  const opinions = (channels: boolean): object =>
    Object.fromEntries(
      COLUMNS.filter((column) => isChannel(column) === channels).flatMap((column) =>
        audit.cells.filter(({ id }) => id === column).map((cell) => [column, opinion(audit, row, column, cell)]),
      ),
    );
  const review = {
    schemaVersion: 1,
    id: row.variant,
    system: row.system,
    domain: audit.system.domain,
    kind: audit.system.kind,
    configuration: configurationOf(audit),
    sources_read: audit.sources.map(({ location, revision }) => (revision ? `${location} at ${revision}` : location)),
    channels: opinions(true),
    steps: opinions(false),
    notes: footnotes([row], String, String).join(' ') || undefined,
  };
  return `${visible(JSON.stringify(review, null, 2))}\n`;
}
