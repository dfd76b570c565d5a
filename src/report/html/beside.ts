import type { Audit, Cell } from '../../audit/index.ts';
import { accountsOf, groundsOf, type Verdict, verdictWords } from '../beside.ts';
import { layersOf } from '../layers.ts';
import { capitalise } from '../text.ts';
import { MEANING } from '../wording.ts';
import { list, note, section } from './blocks.ts';
import { cellLink } from './findings.ts';
import { address, type System } from './system.ts';
import { type Content, type Html, html, joined } from './template.ts';

export function layersTable(system: System): Content {
  const layers = layersOf(system.audit);
  if (!layers) return undefined;
  const value = (verdict: Verdict): Html =>
    verdict.holds
      ? html`<td class="holds"><i aria-hidden="true">● </i>${verdictWords(verdict)}</td>`
      : html`<td class="${verdict.words.startsWith('not ') && 'blank'}">${verdictWords(verdict)}</td>`;
  const rows = layers.rows.map(
    ({ cell, verdicts }) => html`<tr><th scope="row">${cellLink(system, cell.id)}
      <span class="note">${MEANING[cell.id]}</span></th>${verdicts.map(value)}</tr>`,
  );
  const headings = ['Cell', ...layers.headings].map((heading) => html`<th scope="col">${heading}</th>`);
  const sources = accountsOf(system.audit).map(
    ({ id, title, about }) => html`<a href="#${address(system, id)}">${title}</a>: ${about}. `,
  );
  return section(
    'What supports each cell',
    html`<table class="layers"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`,
    note(sources),
  );
}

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
