import type { Anchor, Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import { code, type Html, sentence } from '../document/tree.ts';
import { link } from '../sections/cite.ts';
import { capitalise } from '../text.ts';
import { codeQuote } from './quotes.ts';

/** Anchors in order, as highlighted code, with the controls that the script uses to step through them. */
export function steps(audit: Audit, id: string, anchors: Anchor[]): Html {
  const step = (anchor: Anchor, index: number): Html =>
    html`<li id="${id}/${index + 1}" tabindex="-1"><p class="step-head">
      <span>${sentence(capitalise(anchor.note ?? ''))}</span>
      <span class="note">${link(audit, anchor)}${anchor.symbol && html` in ${code(anchor.symbol)}`}</span></p>
      ${codeQuote(anchor)}</li>`;
  const controls = html`<div class="stepper scripted">
    <button type="button" data-step="-1" aria-keyshortcuts="ArrowLeft">Previous</button>
    <button type="button" data-step="1" aria-keyshortcuts="ArrowRight">Next</button>
    <output>Step 1 of ${anchors.length}</output></div>`;
  return html`<div class="walk">${anchors.length > 1 && controls}<ol class="steps">${anchors.map(step)}</ol></div>`;
}
