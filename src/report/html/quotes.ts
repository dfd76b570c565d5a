import type { Anchor, Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import type { Html } from '../document/tree.ts';
import { link } from '../sections/cite.ts';
import { unmarked } from '../sections/unmarked.ts';
import { oneLine } from '../text.ts';
import { highlightLines } from './highlight.ts';

function cut({ shortened }: Anchor): Html | undefined {
  return shortened ? html`<p class="note">The start of a longer passage.</p>` : undefined;
}

export function proseQuote(audit: Audit, anchor: Anchor): Html {
  return html`<blockquote>${oneLine(unmarked(anchor))}</blockquote>${cut(anchor)}<p>${link(audit, anchor)}</p>`;
}

export function codeQuote(anchor: Anchor): Html {
  const lines = highlightLines(anchor.quote, anchor.path).map(
    (line, index) => html`<span class="line" data-line="${anchor.startLine + index}">${line}</span>`,
  );
  return html`<pre><code>${lines}</code></pre>${cut(anchor)}`;
}
