import type { Ruling } from '../../audit/index.ts';
import { lapseOf } from '../lapses.ts';
import { oneLine } from '../text.ts';
import { USER_MARK } from '../user-review.ts';
import { code, list, note, sentence } from './blocks.ts';
import { links } from './cite.ts';
import { address, cellName, type System } from './system.ts';
import { type Content, type Html, html } from './template.ts';

const VERDICT = { accept: 'Accepted', reject: 'Rejected', add: 'Added', 'not-memory': 'Not memory' };

export function tellDecision(system: System, ruling: Ruling): Html {
  const { verdict, reason, cell, evidence, store, state, removed } = ruling;
  const taken = removed.flatMap(({ anchors }) => anchors.slice(-1));
  return html`<b>${VERDICT[verdict]}${USER_MARK}</b>
    ${state !== 'applied' && html`<span class="tag">${lapseOf(ruling)}: no effect</span>`}
    ${cell && html`<a href="#${address(system, cell)}">${cellName(cell)}</a>`}
    ${[store, evidence].map((id) => id && code(id))} <q>${oneLine(reason)}</q> ${links(system.audit, taken)}
    ${ruling.note && note(sentence(ruling.note))}`;
}

/** The decisions that the audit was made with, first those that need a second look. */
export function decisions(system: System): Content {
  const all = system.audit.userReview?.decisions ?? [];
  const ordered = all.toSorted((a, b) => Number(a.state === 'applied') - Number(b.state === 'applied'));
  return list(ordered.map((ruling) => tellDecision(system, ruling)));
}
