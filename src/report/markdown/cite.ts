import type { Anchor, Audit } from '../../audit/index.ts';
import { blocks, code, fenced, inline, text } from '../document/markdown.ts';
import { evidenceMarks } from '../marks.ts';
import * as cite from '../sections/cite.ts';
import { dedent, shorten } from '../text.ts';

type RecordKind = 'OBJ' | 'RTE' | 'CLM';

export function recordId(kind: RecordKind, id: string): string {
  return `EPI-${kind}-${id.replace(/[^\p{L}\p{N}-]/gu, '-')}`;
}

/** A link to a record's heading. */
export function ref(kind: RecordKind, id: string): string {
  return `[${recordId(kind, id)}](#${recordId(kind, id).toLowerCase()})`;
}

export function refs(kind: RecordKind, records: { id: string; by?: string[]; user?: unknown }[]): string {
  return records.map((record) => ref(kind, record.id) + evidenceMarks(record)).join(', ') || 'none';
}

export const link = (audit: Audit, anchor: Anchor): string => inline(cite.link(audit, anchor));
export const links = (audit: Audit, anchors: Anchor[], max?: number): string => inline(cite.links(audit, anchors, max));
export const saying = (anchor: Anchor): string => inline(cite.saying(anchor));

/** Links that name their source even where there is only one. */
export function sourced(audit: Audit, anchors: Anchor[], max?: number): string {
  const [only, second] = audit.sources;
  return `${only && !second ? `${text(only.id)}, ` : ''}${links(audit, anchors, max)}`;
}

/** The start of a code quote, for use within a line. */
export function snippet({ quote }: Anchor): string {
  return code(shorten(quote.trim().split('\n')[0] ?? '', 90));
}

export function attribution(audit: Audit, anchor: Anchor): string {
  return `--- ${link(audit, anchor)}${anchor.shortened ? ' (the start of a longer passage)' : ''}`;
}

export function codeQuote(audit: Audit, anchor: Anchor): string {
  const language = /\.([a-z]{1,6})$/.exec(anchor.path)?.[1];
  return blocks(fenced(dedent(anchor.quote).join('\n'), language), attribution(audit, anchor));
}

/** The report's records, by the title of their kind. */
export function sharedRecords(kinds: Record<string, string[]>): string {
  const parts = Object.entries(kinds).flatMap(([title, items]) => [
    `### ${title}`,
    blocks(...items) || 'none declared in this member',
  ]);
  return blocks('## Shared records', ...parts);
}
