import type { Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import type { Content } from '../document/tree.ts';
import { isAudited, systemName, systemsOf } from '../sections/system.ts';
import { auditArticle } from './audit.ts';
import { matrix } from './matrix.ts';
import { page } from './page.ts';

/** The dialog that shows a cell, and the bar that holds the decisions until they are exported. */
function frame(content: Content): Content {
  return html`<main>${content}</main>
    <dialog class="drawer"><button type="button" class="close">Close</button><div class="drawer-body"></div></dialog>
    <aside class="tray" aria-label="Your decisions" hidden><p role="status"></p><div></div></aside>`;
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
