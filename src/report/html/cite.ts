import type { Anchor, Audit } from '../../audit/index.ts';
import { anchorUrl } from '../links.ts';
import { distinct, locator, oneLine, shorten } from '../text.ts';
import { highlightLines } from './highlight.ts';
import { type Html, html, joined } from './template.ts';

/** A link to an anchor's lines at their source, or only their place where the source has no safe URL. */
export function link(audit: Audit, anchor: Anchor): Html {
  const url = anchorUrl(audit, anchor);
  const source = audit.sources.length > 1 ? `${anchor.source} ` : '';
  const place = oneLine(source + locator(anchor) + (anchor.notebookCell ? ` (cell ${anchor.notebookCell})` : ''));
  return url
    ? html`<a class="place" href="${url}" target="_blank" rel="noreferrer">${place}</a>`
    : html`<span class="place">${place}</span>`;
}

export function links(audit: Audit, anchors: Anchor[], max = 3): Html {
  const places = anchors.map((anchor) => anchor.source + locator(anchor));
  const all = distinct(places).flatMap((place) => anchors[places.indexOf(place)] ?? []);
  const shown = all.slice(0, max).map((anchor) => link(audit, anchor));
  return joined([...shown, all.length > max && `${all.length - max} more`]);
}

export function saying({ quote }: Anchor, max = 160): Html {
  return html`<q>${shorten(oneLine(quote), max)}</q>`;
}

function cut({ shortened }: Anchor): Html | undefined {
  return shortened ? html`<p class="note">The start of a longer passage.</p>` : undefined;
}

export function proseQuote(audit: Audit, anchor: Anchor): Html {
  return html`<blockquote>${oneLine(anchor.quote)}</blockquote>${cut(anchor)}<p>${link(audit, anchor)}</p>`;
}

export function codeQuote(anchor: Anchor): Html {
  const lines = highlightLines(anchor.quote, anchor.path).map(
    (line, index) => html`<span class="line" data-line="${anchor.startLine + index}">${line}</span>`,
  );
  return html`<pre><code>${lines}</code></pre>${cut(anchor)}`;
}
