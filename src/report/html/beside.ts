import type { Audit, Cell } from '../../audit/schema.ts';
import { accountsOf, groundsOf } from '../beside.ts';
import { capitalise } from '../text.ts';
import { list, note } from './blocks.ts';
import { cellLink } from './findings.ts';
import { address, type System } from './system.ts';
import { type Content, html, joined } from './template.ts';

/** A section of the report for each rung that the audit has. */
export function besideSections(system: System): Content {
  return accountsOf(system.audit).map(({ id, title, about, lists, notes }) => {
    const items = lists.map(
      (one) => html`<b>${capitalise(one.title)}:</b> ${joined(one.cells.map((cell) => cellLink(system, cell)))}`,
    );
    return html`<section id="${address(system, id)}"><h2>${title}</h2><p>${about}.</p>
      ${list(items)}${note(notes.join(' '))}</section>`;
  });
}

export function besideGrounds(audit: Audit, cell: Cell): Content {
  return groundsOf(audit, cell).map(({ title, lines }) => html`<h4>${title}</h4>${list(lines)}`);
}
