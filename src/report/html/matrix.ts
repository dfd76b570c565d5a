import type { Cell } from '../../audit/index.ts';
import { CELLS, type CellId, CHANNELS, STEPS } from '../../core/index.ts';
import { html } from '../document/html.ts';
import type { Html } from '../document/tree.ts';
import { cellMarks, levelName, mismatchCount } from '../marks.ts';
import { SHORT } from '../row.ts';
import { address, isAudited, type System, systemName } from '../sections/system.ts';
import { capitalise, distinct, oneLine, plural } from '../text.ts';
import { overruledNotes } from '../user-review.ts';
import { cellName, MEANING } from '../wording.ts';
import { legend, STANDINGS, standing, standingsIn } from './status.ts';

/** Each row of the foot counts the cells that carry its key. */
const COUNTS = { wired: 'Wired', claimed: 'Claimed', positive: 'Reported or stated' };

function countKeys(cell: Cell): string[] {
  return [standing(cell), ...(cell.label === 'reported' || cell.label === 'stated' ? ['positive'] : [])];
}

function mark(system: System, cell: Cell): Html {
  const key = standing(cell);
  const marks = cellMarks(system.audit, cell);
  const disputed = Boolean(cell.disputes?.length);
  const words = `${systemName(system.audit)}, ${cellName(cell.id)}: ${STANDINGS[key].word}${marks}`;
  const spoken = words + (disputed ? ', disputed' : '');
  const rank = Object.keys(STANDINGS).indexOf(key);
  return html`<td data-cell="${cell.id}" data-keys="${countKeys(cell).join(' ')}" data-sort="${rank}"><a
    class="mark ${key}" href="#${address(system, cell.id)}" title="${spoken}"
    aria-label="${spoken}">${STANDINGS[key].mark}<sup>${marks}${disputed && '!'}</sup></a></td>`;
}

/** For each cell, the level and the mismatches. It sorts last. */
const UNKNOWN = Array.from(
  { length: CELLS.length + 2 },
  (_, at) => html`<td data-cell="${CELLS[at]}" data-keys="not-analysed" data-sort="99" aria-label="not audited">?</td>`,
);

function results(system: System): Html {
  const { audit } = system;
  const name = systemName(audit);
  const count = audit.mismatches.length;
  return html`${audit.cells.map((cell) => mark(system, cell))}
    <td data-sort="${5 - audit.level.atLeast}"><a href="#${address(system, 'level')}">${levelName(audit)}</a></td>
    <td data-sort="${-count}"><a href="#${address(system, 'mismatches')}"
    aria-label="${name}: ${plural(count, 'mismatch', 'mismatches')}">${mismatchCount(audit)}</a></td>`;
}

function row(system: System): Html {
  const { audit } = system;
  const { domain = '', kind = '', variant } = audit.system;
  const name = systemName(audit);
  const notes = [variant?.configuration, variant?.note, ...overruledNotes(audit)].flatMap((words) =>
    words ? oneLine(words) : [],
  );
  return html`<tr data-domain="${oneLine(domain)}" data-kind="${oneLine(kind)}"
    data-text="${[name, variant?.id, domain, kind, ...notes].join(' ')}">
    <th scope="row" data-sort="${name}">${isAudited(system) ? html`<a href="#${system.id}">${name}</a>` : name}
    ${notes.map((words) => html`<span class="note">${words}</span>`)}</th>
    <td class="words" data-sort="${domain}">${domain}</td><td class="words" data-sort="${kind}">${kind}</td>
    ${isAudited(system) ? results(system) : UNKNOWN}</tr>`;
}

function choice(name: string, any: string, options: [value: string, words: string][]): Html {
  return html`<label>${capitalise(name)} <select name="${name}"><option value="">${any}</option>
    ${options.map(([value, words]) => html`<option value="${value}">${words}</option>`)}</select></label>`;
}

function filters(systems: System[]): Html {
  const values = (key: 'domain' | 'kind'): [string, string][] =>
    distinct(systems.map(({ audit }) => oneLine(audit.system[key] ?? '')))
      .filter(Boolean)
      .sort()
      .map((value) => [value, value]);
  const cells = CELLS.map((id): [string, string] => [id, cellName(id)]);
  const statuses = standingsIn(systems.map(({ audit }) => audit)).map(([key, { word }]): [string, string] => [
    key,
    word,
  ]);
  return html`<form class="filters scripted" role="search" autocomplete="off">
    <label>Search <input type="search" name="text" placeholder="Name or note"></label>
    ${choice('domain', 'all', values('domain'))}${choice('kind', 'all', values('kind'))}
    ${choice('cell', 'any', cells)}${choice('status', 'any', statuses)}
    <button type="reset">Clear</button><output></output></form>`;
}

function foot(systems: System[]): Html[] {
  const cells = systems.flatMap(({ audit }) => audit.cells);
  return Object.entries(COUNTS).map(([key, title]) => {
    const count = (id: CellId): number =>
      cells.filter((cell) => cell.id === id && countKeys(cell).includes(key)).length;
    return html`<tr data-count="${key}"><th scope="row">${title}</th><td class="words"></td><td class="words"></td>
      ${CELLS.map((id) => html`<td data-cell="${id}">${count(id)}</td>`)}<td></td><td></td></tr>`;
  });
}

export function matrix(systems: System[]): Html {
  const heading = (words: string, title = words, kind = ''): Html =>
    html`<th scope="col" class="${kind}"><button type="button" title="${title}" disabled>${words}</button></th>`;
  return html`<div class="survey" id="survey:all"><header class="masthead"><p class="eyebrow">halo survey</p>
    <h1 tabindex="-1">${plural(distinct(systems.map(({ audit }) => audit.system.name)).length, 'system')}</h1>
    <p class="note">Each mark leads to its evidence, and each name to its audit.
    S is sensing, M memory and A action.</p>
    </header>${filters(systems)}
    <div class="scroller" role="region" aria-label="Survey matrix"><table class="matrix">
    <thead><tr class="groups"><td></td><td class="words"></td><td class="words"></td>
    <th colspan="${CHANNELS.length}">Channels</th><th colspan="${STEPS.length}">Steps</th><td colspan="2"></td></tr>
    <tr>${heading('System')}${['Domain', 'Kind'].map((words) => heading(words, words, 'words'))}
    ${CELLS.map((id) => heading(SHORT[id] ?? cellName(id), `${cellName(id)}: ${MEANING[id]}`))}
    ${heading('Level', 'Level, at least')}${heading('Mism.', 'Mismatches')}</tr></thead>
    <tbody>${systems.map(row)}</tbody><tfoot>${foot(systems)}</tfoot></table></div>
    ${legend(systems.map(({ audit }) => audit))}</div>`;
}
