import { type Audit, type Cell, isChannel } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { accountsOf } from '../beside.ts';
import { html } from '../document/html.ts';
import { type Block, type Content, code, type Html, joined, note, section, sentence } from '../document/tree.ts';
import { evidenceMarks, levelName, mismatchCount } from '../marks.ts';
import { shortRevision } from '../run-wording.ts';
import { layersTable } from '../sections/beside.ts';
import { routeEnds } from '../sections/route.ts';
import { address, type System, systemName } from '../sections/system.ts';
import { unmarkedStart } from '../sections/unmarked.ts';
import { capitalise, oneLine, plural } from '../text.ts';
import { tellOverruled } from '../user-review.ts';
import { cellName, MEANING, unreadShare } from '../wording.ts';
import { loop } from './loop.ts';
import { cellStatus, legend } from './status.ts';

function finding(audit: Audit, cell: Cell): Content {
  const [best] = cell.evidence;
  if (best?.kind === 'route') return [routeEnds(audit, best), evidenceMarks(best), best.flag && ', off by default'];
  if (best?.anchors[0]) return [unmarkedStart(best.anchors[0], 90), evidenceMarks(best)];
  if (cell.doubt) return sentence(cell.doubt.why);
  if (cell.reason === 'overruled') return tellOverruled(audit, cell);
  return audit.leads.some((lead) => lead.cell === cell.id) && 'A partial route stops short';
}

function cellList(system: System, cells: Cell[], kind: string): Html {
  const { audit } = system;
  // With a run, the table above has each verdict.
  const verdicts = audit.run && [];
  const item = (cell: Cell): Html => html`<li><a href="#${address(system, cell.id)}">
    <b>${capitalise(cellName(cell.id))}</b> <span class="meaning">${MEANING[cell.id]}</span>
    ${cellStatus(audit, cell, verdicts)} <span class="finding">${finding(audit, cell)}</span></a></li>`;
  return html`<ul class="cells ${kind}" data-arrows>${cells.map(item)}</ul>`;
}

/** The three questions that a reader comes with, each answered by the evidence that bears on it most directly. */
function questions(system: System): Html {
  const { audit } = system;
  const byCell = (id: CellId): Content =>
    audit.cells
      .filter((cell) => cell.id === id)
      .map((cell) => html`${cellStatus(audit, cell)} <a href="#${address(system, id)}">${cellName(id)}</a>`);
  const unasked = audit.level.conditions.find(({ level }) => level === 3)?.met;
  const level = html`<a href="#${address(system, 'level')}">`;
  return html`<dl class="answers">
    <div><dt>Memory shapes action</dt><dd>${byCell('M->A')}</dd></div>
    <div><dt>Acts unasked</dt><dd><b>${unasked ? 'job traced' : 'none traced'}</b> ${level}L3</a></dd></div>
    <div><dt>Revises itself</dt><dd>${byCell('revision')}</dd></div>
    <div><dt>Level, at least</dt><dd><b>${levelName(audit)}</b> ${level}why</a></dd></div>
    <div><dt>Mismatches</dt><dd><b>${mismatchCount(audit)}</b>
    <a href="#${address(system, 'mismatches')}">list</a></dd></div></dl>`;
}

function warnings(system: System): Html[] {
  const unread = unreadShare(system.audit);
  const idle = system.audit.userReview?.decisions.filter(({ state }) => state !== 'applied').length;
  const warn = (words: string, part: string): Html =>
    html`<p class="callout">${words} <a href="#${address(system, part)}">See ${part}</a></p>`;
  return [
    ...accountsOf(system.audit).flatMap(({ id, warning }) => (warning ? warn(warning, id) : [])),
    ...(unread ? [warn(`${unread} was not analysed, so open cells may hold more than is shown.`, 'coverage')] : []),
    ...(idle
      ? [warn(`${plural(idle, 'review decision')} had no effect: the evidence is gone or uncertain.`, 'decisions')]
      : []),
  ];
}

function layers(system: System): Block {
  const table = layersTable(system);
  const sources = accountsOf(system.audit).map(
    ({ id, title, about }) => html`<a href="#${address(system, id)}">${title}</a>: ${about}. `,
  );
  return table && section('What supports each cell', table, note(sources));
}

/** The first screen: who was audited, the answers, the loop and the eleven cells. */
export function answer(system: System): Html {
  const { audit } = system;
  const { domain, kind, variant } = audit.system;
  const revisions = audit.sources.map(({ revision }) => code(shortRevision(revision)));
  const channels = audit.cells.filter(({ id }) => isChannel(id));
  const steps = audit.cells.filter(({ id }) => !isChannel(id));
  return html`<header class="masthead"><p class="eyebrow">halo audit</p><h1 tabindex="-1">${systemName(audit)}</h1>
    <p class="note">${joined([domain, kind, joined(revisions), audit.run ? 'read, beside a run' : 'read, not run'], ' · ')}</p>
    ${[variant?.configuration, variant?.note].map((words) => words && html`<p>${oneLine(words)}</p>`)}</header>
    ${questions(system)}${warnings(system)}${layers(system)}
    <section><h2>The loop</h2>
    <div class="loop-and-cells">${loop(system)}${cellList(system, channels, 'rows')}</div></section>
    <section><h2>The five steps of self-improvement</h2>
    ${cellList(system, steps, 'tiles')}${legend([audit])}</section>`;
}
