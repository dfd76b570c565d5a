import type { Audit, Cell } from '../../audit/index.ts';
import { verdictsOf, verdictWords } from '../beside.ts';
import { html } from '../document/html.ts';
import type { Html } from '../document/tree.ts';
import { cellMarks } from '../marks.ts';
import { DAGGER } from '../panel.ts';
import { USER_MARK } from '../user-review.ts';

/** A status, or for `uninspected` its reason. Strongest first, which is the order in which a column sorts. */
export const STANDINGS = {
  wired: { mark: '●', word: 'wired', means: 'a route was traced in code' },
  claimed: { mark: '○', word: 'claimed', means: 'prose says so' },
  excluded: { mark: '✕', word: 'denied', means: 'prose denies it' },
  'not-analysed': { mark: '?', word: 'not analysed', means: 'what halo could not follow could decide it' },
  overruled: { mark: '⊘', word: 'overruled', means: 'the user rejects the whole cell' },
  'not-found': { mark: '–', word: 'not found', means: 'it may still be there' },
};

type Standing = keyof typeof STANDINGS;
type Judged = Pick<Cell, 'status' | 'reason'>;

export function standing({ status, reason }: Judged): Standing {
  return status === 'uninspected' ? (reason ?? 'not-found') : status;
}

/** Those that a legend or a filter offers. Only a review overrules, so most pages have no use for that one. */
export function standingsIn(audits: Audit[]): [string, (typeof STANDINGS)[Standing]][] {
  const overruled = audits.some(({ cells }) => cells.some(({ reason }) => reason === 'overruled'));
  return Object.entries(STANDINGS).filter(([key]) => overruled || key !== 'overruled');
}

export function badge(judged: Judged, marks = ''): Html {
  const key = standing(judged);
  const { mark, word } = STANDINGS[key];
  return html`<span class="badge ${key}"><i aria-hidden="true">${mark}</i> ${word}${marks}</span>`;
}

/** A cell's status, and all that stands beside it without changing it. */
export function cellStatus(audit: Audit, cell: Cell, verdicts = verdictsOf(audit, cell)): Html {
  const beside = [
    ...(cell.status === 'claimed' && cell.doubt ? ['not confirmed'] : []),
    ...(cell.disputes?.length ? [`disputed${DAGGER}`] : []),
  ];
  return html`<span class="status">${badge(cell, cellMarks(audit, cell))}${beside.map(
    (words) => html` <span class="tag">${words}</span>`,
  )}${verdicts.map(
    (verdict) => html` <span class="tag ${verdict.holds ? 'holds' : 'open'}">${verdictWords(verdict)}</span>`,
  )}</span>`;
}

export function legend(audits: Audit[]): Html {
  const statuses = standingsIn(audits).map(
    ([key, { mark, word, means }]) => html`<li><span class="badge ${key}"><i>${mark}</i> ${word}</span>: ${means}</li>`,
  );
  const disputed = audits.some(({ cells }) => cells.some(({ disputes }) => disputes?.length));
  return html`<ul class="legend" aria-label="Legend">${statuses}${disputed && html`<li><b>!</b> disputed</li>`}
    ${audits.some(({ panel }) => panel) && html`<li><b>${DAGGER}</b> from a model's review</li>`}
    ${audits.some(({ userReview }) => userReview) && html`<li><b>${USER_MARK}</b> from the user's review</li>`}</ul>`;
}
