import { answer } from './answer.ts';
import { besideSections } from './beside.ts';
import { coverage } from './coverage.ts';
import { decisions } from './decisions.ts';
import { evidencePanel } from './evidence.ts';
import { level, mismatches } from './findings.ts';
import { modelReview } from './model-review.ts';
import { reviewData } from './review-file.ts';
import { rubrics } from './rubrics.ts';
import { stores } from './stores.ts';
import { address, type System } from './system.ts';
import { type Content, type Html, html } from './template.ts';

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
