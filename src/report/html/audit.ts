import { tellTokens } from '../panel.ts';
import { oneLine, plural } from '../text.ts';
import { answer } from './answer.ts';
import { besideSections } from './beside.ts';
import { code, list, note } from './blocks.ts';
import { coverage } from './coverage.ts';
import { decisions } from './decisions.ts';
import { evidencePanel, tellDispute } from './evidence.ts';
import { cellLink, level, mismatches } from './findings.ts';
import { reviewData } from './review-file.ts';
import { rubrics } from './rubrics.ts';
import { stores } from './stores.ts';
import { address, type System } from './system.ts';
import { type Content, type Html, html } from './template.ts';

function modelReview(system: System): Content {
  const { audit } = system;
  if (!audit.panel) return undefined;
  const { reviews, lone, disagreements, usage } = audit.panel;
  const outcomes = reviews.map(({ id, failure, dropped }) => {
    const outcome =
      failure === undefined ? `${plural(dropped.quotes, 'quote')} dropped` : `failed: ${oneLine(failure)}`;
    return html`${code(id)} ${outcome}`;
  });
  const disputes = audit.cells.flatMap(({ id, disputes = [] }) =>
    disputes.map((dispute) => html`${cellLink(system, id)} ${tellDispute(audit, dispute)}`),
  );
  const differences = disagreements.map(({ cell, offline, vote }) => {
    const labels = `${offline} without models, ${vote} by their vote`.replaceAll('_', ' ');
    return html`${cellLink(system, cell)} Reviews differ: ${labels}`;
  });
  return [
    list([...outcomes, ...disputes, ...differences]),
    note(`${lone ? 'A lone review. ' : ''}A dispute never changes a status. Tokens: ${tellTokens(usage)}.`),
  ];
}

/** One system's whole report. */
export function auditArticle(system: System, before?: Html): Html {
  const part = (name: string, title: string, content: Content): Content =>
    content && html`<section id="${address(system, name)}"><h2>${title}</h2>${content}</section>`;
  return html`<article id="${system.id}" data-system="${system.id}">${before}${answer(system)}
    <div class="pair">${part('mismatches', 'Mismatches', mismatches(system))}
    ${part('level', 'Level', level(system))}</div>
    ${besideSections(system)}${part('stores', 'Stores', stores(system.audit))}${rubrics(system.audit)}
    ${part('decisions', "The user's review", decisions(system))}${part('models', 'Model review', modelReview(system))}
    ${part('coverage', 'Coverage and gaps', coverage(system.audit))}
    <section class="evidence"><h2>Evidence</h2>
    ${system.audit.cells.map((cell) => evidencePanel(system, cell))}</section>
    ${reviewData(system)}</article>`;
}
