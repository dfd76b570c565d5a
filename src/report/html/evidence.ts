import { type Cell, type RouteEvidence, routesOf, type Statement, statementsOf } from '../../audit/index.ts';
import { groundsOf } from '../beside.ts';
import { html } from '../document/html.ts';
import { type Content, callout, folded, type Html, joined, list, note, sentence } from '../document/tree.ts';
import { evidenceMarks, withoutUser } from '../marks.ts';
import { DAGGER, dagger, withoutModels } from '../panel.ts';
import { tellDispute } from '../sections/cite.ts';
import { routeEnds, routeFacts } from '../sections/route.ts';
import { address, type System, systemName } from '../sections/system.ts';
import { tellDecision } from '../sections/user-review.ts';
import { capitalise, oneLine, plural, series } from '../text.ts';
import { tellOverruled, USER_MARK } from '../user-review.ts';
import { cellName, leadsOf, MEANING, unreadShare } from '../wording.ts';
import { proseQuote } from './quotes.ts';
import { decide, quotesOf } from './review-file.ts';
import { cellStatus } from './status.ts';
import { steps } from './steps.ts';
import { storeLinks } from './stores.ts';

const OPEN_STATEMENTS = 3;

/** What models and the user have said of one piece of evidence, and the buttons to decide on it. */
function opinions({ audit }: System, cell: Cell, evidence: RouteEvidence | Statement): Content {
  const { id, by, user, anchors } = evidence;
  const disputes = (cell.disputes ?? []).filter((dispute) => dispute.evidence === id);
  const verb = user?.verdict === 'add' ? 'Added' : 'Accepted';
  return [
    by && note(`Found by model review ${series(by)}${DAGGER}.`),
    disputes.map((dispute) => callout(tellDispute(audit, dispute))),
    user && html`<p class="callout">${verb} by the user${USER_MARK}: <q>${oneLine(user.reason)}</q></p>`,
    user?.verdict !== 'add' && decide({ cell: cell.id, evidence: id, quotes: quotesOf(anchors) }),
  ];
}

function routeBlock(system: System, cell: Cell, route: RouteEvidence, index: number): Html {
  const { audit } = system;
  const id = address(system, cell.id, route.id);
  return html`<details class="card" id="${id}" ${index === 0 && 'open'}>
    <summary><b>Route ${index + 1}${evidenceMarks(route)}</b> ${routeEnds(audit, route)}</summary>
    ${steps(audit, id, route.anchors)}${routeFacts(audit, route)}${storeLinks(system, route)}
    ${opinions(system, cell, route)}</details>`;
}

function statementBlocks(system: System, cell: Cell, kind: Statement['kind']): Content {
  const all = statementsOf(cell, kind).map(
    (said) => html`<div class="card" id="${address(system, cell.id, `${kind}-${said.id}`)}">
      ${said.section.length > 0 && note(oneLine(said.section.join(' › ')))}
      ${said.anchors.map((anchor) => proseQuote(system.audit, anchor))}
      ${said.reportsRun && note('It reports a run.')}${opinions(system, cell, said)}</div>`,
  );
  const rest = all.slice(OPEN_STATEMENTS);
  return [
    all.length > 0 && html`<h4>${capitalise(kind)}s</h4>`,
    all.slice(0, OPEN_STATEMENTS),
    rest.length > 0 && folded(`${rest.length} more`, rest),
  ];
}

function doubtBlock(system: System, { id, doubt }: Cell): Content {
  if (!doubt) return false;
  const cited = doubt.ground !== 'loose-claim' && doubt.anchor;
  return html`<div class="card"><p><b>Left open.</b> ${sentence(doubt.why)}</p>
    ${cited && steps(system.audit, address(system, id, 'doubt'), [cited])}</div>`;
}

function leadBlocks(system: System, cell: Cell): Content {
  const leads = leadsOf(system.audit, cell);
  const blocks = leads.map(
    ({ anchors, ends, by }, index) => html`<details class="card" ${index === 0 && 'open'}>
      <summary><b>Lead ${index + 1}${dagger(by)}</b> ${sentence(capitalise(ends))}</summary>
      ${steps(system.audit, address(system, cell.id, `lead-${index + 1}`), anchors)}</details>`,
  );
  return leads.length > 0 && [html`<h4>Leads</h4>`, note('Routes that stop short. They support no status.'), blocks];
}

/** Links to what a long first route would push out of sight. */
function contents(system: System, cell: Cell): Content {
  const routes = routesOf(cell).map(({ id }, index) => ({ id, words: `Route ${index + 1}` }));
  const said = (['claim', 'denial'] as const).flatMap((kind) => {
    const all = statementsOf(cell, kind);
    return all.slice(0, 1).map(({ id }) => ({ id: `${kind}-${id}`, words: plural(all.length, kind) }));
  });
  const all = [...routes, ...said].map(
    ({ id, words }) => html`<a href="#${address(system, cell.id, id)}">${words}</a>`,
  );
  return all.length > 1 && html`<p class="contents scripted">${all}</p>`;
}

/** All that is known of one cell. The script shows it in a dialog; without one it stands in the page. */
export function evidencePanel(system: System, cell: Cell): Html {
  const { audit } = system;
  const id = address(system, cell.id);
  const routes = routesOf(cell);
  const before = withoutUser(audit, cell);
  const offline = withoutModels(audit, cell);
  const overruled = tellOverruled(audit, cell);
  const mayHold = cell.evidence.length > 0 || audit.userReview?.incomplete?.includes(cell.id);
  const unread = !overruled && routes.length === 0 && unreadShare(audit);
  const grounds = groundsOf(audit, cell).map(({ title, lines }) => html`<h4>${title}</h4>${list(lines)}`);
  const removals = (audit.userReview?.decisions ?? []).filter(({ removed }) =>
    removed.some((item) => item.cell === cell.id),
  );
  return html`<section class="panel" id="${id}" data-system="${system.id}"
    data-title="${cellName(cell.id)} · ${systemName(audit)}">
    <header><p class="eyebrow">${systemName(audit)}</p>
    <h3 id="${id}:title" tabindex="-1">${capitalise(cellName(cell.id))} <span>${MEANING[cell.id]}</span></h3>
    <p>${cellStatus(audit, cell)} <span class="note">Survey label: ${cell.label.replace('_', ' ')}</span></p>
    ${contents(system, cell)}${mayHold && decide({ cell: cell.id })}</header>
    ${overruled && callout(overruled)}
    ${offline && note(`${DAGGER} ${offline}`)}
    ${before && note(`${USER_MARK} ${before}`)}
    ${!overruled && cell.evidence.length === 0 && html`<p>No route, claim or denial supports this cell.</p>`}
    ${unread && note(`${unread} was not analysed.`)}
    ${doubtBlock(system, cell)}${grounds}${routes.map((route, index) => routeBlock(system, cell, route, index))}
    ${statementBlocks(system, cell, 'claim')}${statementBlocks(system, cell, 'denial')}${leadBlocks(system, cell)}
    ${removals.length > 0 && html`<h4>Set aside by the user${USER_MARK}</h4>`}
    ${list(removals.map((ruling) => joined(tellDecision(system, ruling), ' ')))}
    </section>`;
}
