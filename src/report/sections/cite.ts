import type { Anchor, Audit, Dispute } from '../../audit/index.ts';
import { code, type Inline, listed, phrase, quote } from '../document/tree.ts';
import { anchorUrl } from '../links.ts';
import { DAGGER } from '../panel.ts';
import { locator, shorten } from '../text.ts';

/** A link to an anchor's lines at their source, or only their place where the source has no safe URL. */
export function link(audit: Audit, anchor: Anchor): Inline {
  return [
    audit.sources.length > 1 && [anchor.source, ' '],
    { type: 'place', text: locator(anchor), url: anchorUrl(audit, anchor) },
    !!anchor.notebookCell && ` (cell ${anchor.notebookCell})`,
  ];
}

export function links(audit: Audit, anchors: Anchor[], max = 3): Inline {
  const all = anchors.map((anchor) => link(audit, anchor));
  return listed([...new Map(all.map((one) => [JSON.stringify(one), one])).values()], max);
}

/** Words, then the lines that they rest on. */
export function cited(audit: Audit, words: Inline, anchors: Anchor[]): Inline {
  return [words, anchors.length > 0 && phrase` (${links(audit, anchors)})`];
}

export type Say = (anchor: Anchor, max?: number) => Inline;

/** The start of a prose quote, for use within a line. */
export function saying(anchor: Anchor, max = 280): Inline {
  return quote(shorten(anchor.quote, max));
}

/** Such as "found by model review `m#1`†". */
export function credit(verb: string, by: string[]): Inline {
  return phrase`${verb} by model review ${listed(by.map(code))}${DAGGER}`;
}

export function tellDispute(audit: Audit, { by, reason, anchors }: Dispute, verb = 'Disputed'): Inline {
  return cited(audit, [credit(verb, [by]), ': ', quote(reason)], anchors);
}
