import type { Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import type { Content } from '../document/tree.ts';
import { isAudited, systemName, systemsOf } from '../sections/system.ts';
import { auditArticle } from './audit.ts';
import { matrix } from './matrix.ts';
import { page } from './page.ts';

/**
 * The dialog that shows a cell, and the bar that holds the decisions until they are exported. The dialog's own bar
 * does not scroll, so its buttons stay under the pointer.
 */
function frame(content: Content): Content {
  return html`<main><p class="callout lost" role="status" hidden>The link leads to something that this report does not
    hold. A review may have rejected it, or the code has changed. This is the nearest place.</p>${content}</main>
    <dialog class="drawer"><div class="drawer-bar"><b class="drawer-title"></b>
    <div class="stepper"><output></output>
    <button type="button" data-step="-1" aria-keyshortcuts="ArrowLeft">Previous</button>
    <button type="button" data-step="1" aria-keyshortcuts="ArrowRight">Next</button></div>
    <button type="button" class="close">Close</button></div><div class="drawer-body"></div></dialog>
    <aside class="tray" aria-label="Your decisions" hidden><p role="status"></p><div></div>
    <details><summary>List the drafts</summary><ul class="list"></ul></details></aside>`;
}

/** One audit as a page that needs no other file. */
export function renderHtml(audit: Audit): string {
  return page({
    title: `${systemName(audit)} · halo audit`,
    body: frame(systemsOf([audit]).map((system) => auditArticle(system))),
    styles: ['audit.css', 'evidence.css'],
    scripts: ['evidence.js', 'review.js'],
  });
}

/** The matrix of several audits, with the whole report of each behind it. */
export function renderSurveyHtml(audits: Audit[]): string {
  const systems = systemsOf(audits);
  const back = html`<nav class="back"><a href="#survey:all">← All systems</a></nav>`;
  return page({
    title: 'halo survey',
    body: frame([matrix(systems), systems.filter(isAudited).map((system) => auditArticle(system, back))]),
    styles: ['audit.css', 'evidence.css', 'matrix.css'],
    scripts: ['evidence.js', 'review.js', 'matrix.js'],
  });
}
