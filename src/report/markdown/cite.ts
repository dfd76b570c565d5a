import type { Anchor, Audit } from '../../audit/index.ts';
import { anchorUrl } from '../links.ts';
import { dagger } from '../panel.ts';
import { distinct, locator, series, shorten } from '../text.ts';
import { userMark } from '../user-marks.ts';
import { code, text } from './syntax.ts';

type RecordKind = 'OBJ' | 'RTE' | 'CLM';

export function recordId(kind: RecordKind, id: string): string {
  return `EPI-${kind}-${id.replace(/[^\p{L}\p{N}-]/gu, '-')}`;
}

/** A link to a record's heading. */
export function ref(kind: RecordKind, id: string): string {
  return `[${recordId(kind, id)}](#${recordId(kind, id).toLowerCase()})`;
}

export function refs(kind: RecordKind, records: { id: string; by?: string[]; user?: unknown }[]): string {
  return records.map(({ id, by, user }) => ref(kind, id) + dagger(by) + userMark(user)).join(', ') || 'none';
}

/** A link to an anchor's lines. */
export function link(audit: Audit, anchor: Anchor): string {
  const url = anchorUrl(audit, anchor);
  const label = code(locator(anchor));
  const source = audit.sources.length > 1 ? `${text(anchor.source)} ` : '';
  const cell = anchor.notebookCell ? ` (cell ${anchor.notebookCell})` : '';
  return `${source}${url ? `[${label}](${url})` : label}${cell}`;
}

export function links(audit: Audit, anchors: Anchor[], max = 3): string {
  return series(distinct(anchors.map((anchor) => link(audit, anchor))), max);
}

/** Links that name their source even where there is only one. */
export function sourced(audit: Audit, anchors: Anchor[], max?: number): string {
  const [only, second] = audit.sources;
  return `${only && !second ? `${text(only.id)}, ` : ''}${links(audit, anchors, max)}`;
}

/** The start of a prose quote, for use within a line. */
export function saying({ quote }: Anchor): string {
  return `“${text(shorten(quote, 280))}”`;
}

/** The start of a code quote, for use within a line. */
export function snippet({ quote }: Anchor): string {
  return code(shorten(quote.trim().split('\n')[0] ?? '', 90));
}
