import type { Anchor, Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import { code, type Html, sentence } from '../document/tree.ts';
import { link } from '../sections/cite.ts';
import { capitalise } from '../text.ts';
import { codeQuote } from './quotes.ts';

/** Anchors in order, as highlighted code. */
export function steps(audit: Audit, id: string, anchors: Anchor[]): Html {
  const step = (anchor: Anchor, index: number): Html =>
    html`<li id="${id}/${index + 1}" tabindex="-1"><p class="step-head">
      <span>${sentence(capitalise(anchor.note ?? ''))}</span>
      <span class="note">${link(audit, anchor)}${anchor.symbol && html` in ${code(anchor.symbol)}`}</span></p>
      ${codeQuote(anchor)}</li>`;
  return html`<ol class="steps">${anchors.map(step)}</ol>`;
}
