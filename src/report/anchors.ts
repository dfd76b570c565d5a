import { type Anchor, type Audit, anchor as anchorSchema } from '../audit/index.ts';

/** One quote at one place, however often the audit cites it. */
export interface Citation {
  anchor: Anchor;
  /** The fields that hold it, such as `cells[2].evidence[0].anchors[1]`. */
  citedAt: string[];
}

/** Anchors are known by their shape, so those in fields that this release does not know are found too. */
export function citationsOf(audit: Audit): Citation[] {
  const citations = new Map<string, Citation>();
  const pending: [field: string, value: unknown][] = Object.entries(audit).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [field, value] = next;
    if (typeof value !== 'object' || value === null) continue;
    const anchor = 'quote' in value ? anchorSchema.safeParse(value).data : undefined;
    if (anchor) {
      const { source, path, startLine, endLine, page, quote, shortened } = anchor;
      const key = JSON.stringify([source, path, startLine, endLine, page, quote, shortened]);
      const citation = citations.get(key) ?? { anchor, citedAt: [] };
      citation.citedAt.push(field);
      citations.set(key, citation);
    }
    for (const [key, inner] of Object.entries(value).reverse()) {
      if (typeof inner === 'object')
        pending.push([Array.isArray(value) ? `${field}[${key}]` : `${field}.${key}`, inner]);
    }
  }
  return [...citations.values()];
}
