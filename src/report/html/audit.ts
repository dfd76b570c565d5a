import { html } from '../document/html.ts';
import type { Html } from '../document/tree.ts';
import { besideSections } from '../sections/beside.ts';
import { level } from '../sections/level.ts';
import { mismatches } from '../sections/mismatches.ts';
import { modelReview } from '../sections/model-review.ts';
import { callsSection } from '../sections/parts.ts';
import { rubrics } from '../sections/rubrics.ts';
import { part, type System } from '../sections/system.ts';
import { userReview } from '../sections/user-review.ts';
import { answer } from './answer.ts';
import { coverage } from './coverage.ts';
import { evidencePanel } from './evidence.ts';
import { reviewData } from './review-file.ts';
import { stores } from './stores.ts';

/** One system's whole report. */
export function auditArticle(system: System, before?: Html): Html {
  const { audit } = system;
  return html`<article id="${system.id}" data-system="${system.id}">${before}${answer(system)}
    <div class="pair">${mismatches(system)}${level(system)}</div>
    ${besideSections(system)}${part(system, 'stores', 'Stores', stores(system))}${callsSection(system)}${rubrics(audit)}
    ${userReview(system)}${modelReview(system)}${part(system, 'coverage', 'Coverage and gaps', coverage(audit))}
    <section class="evidence"><h2>Evidence</h2>
    ${audit.cells.map((cell) => evidencePanel(system, cell))}</section>
    ${reviewData(system)}</article>`;
}
