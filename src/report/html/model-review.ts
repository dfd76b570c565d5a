import type { Judgement, Panel, Review } from '../../audit/index.ts';
import { DAGGER, tellTokens } from '../panel.ts';
import { capitalise, oneLine, plural } from '../text.ts';
import { code, folded, list, note, table } from './blocks.ts';
import { links } from './cite.ts';
import { tellDispute } from './evidence.ts';
import { cellLink } from './findings.ts';
import type { System } from './system.ts';
import { type Content, type Html, html } from './template.ts';

const words = (label: string): string => label.replace(/[_-]/g, ' ');

function standing({ reviews, lone }: Panel): Html {
  const done = reviews.filter(({ failure }) => failure === undefined).length;
  if (done === 0) return html`<p class="callout">Every review failed, so this page holds only what halo found.</p>`;
  return html`<p>${lone ? 'A lone review stands for the vote.' : `${plural(done, 'review')} voted.`}
    The quote check proves that a quote exists, not that it supports the cell.</p>`;
}

function reviewRow({ id, failure, dropped }: Review): Content[] {
  const result = failure === undefined ? 'done' : `failed: ${oneLine(failure)}`;
  return [code(id), result, String(dropped.quotes), String(dropped.findings)];
}

function difference(system: System, { reviews }: Panel, { cell, offline, vote }: Panel['disagreements'][number]): Html {
  const opinions = reviews.flatMap(({ id, cells }) =>
    cells
      .filter((opinion) => opinion.id === cell)
      .map(
        ({ label, unsupported, rationale, anchors }) => html`${code(id)}: <b>${words(label)}</b>
          ${unsupported && `(it said ${words(unsupported)}, with no quote found)`}
          ${rationale && html`<q>${oneLine(rationale)}</q>`} ${links(system.audit, anchors)}`,
      ),
  );
  return html`${cellLink(system, cell)} is <b>${words(offline)}</b> by halo alone, and <b>${words(vote)}</b> by the vote.
    ${opinions.length > 0 && folded('What each review said', list(opinions))}`;
}

function judgement({ audit }: System, { by, record, field, text, anchors }: Judgement): Html {
  return html`${capitalise(words(field))} of ${code(record)}, by ${by}${DAGGER}: <q>${oneLine(text)}</q>
    ${links(audit, anchors)}`;
}

function group(title: string, about: string, items: Html[]): Content {
  return items.length > 0 && html`<h3>${title}</h3>${note(about)}${list(items)}`;
}

/** Who reviewed, what it cost, and where the reviews part from halo or from each other. */
export function modelReview(system: System): Content {
  const { audit } = system;
  const { panel } = audit;
  if (!panel) return undefined;
  const disputes = audit.cells.flatMap(({ id, disputes = [] }) =>
    disputes.map((dispute) => html`${cellLink(system, id)} ${tellDispute(audit, dispute)}`),
  );
  const differences = panel.disagreements.map((one) => difference(system, panel, one));
  const judgements = panel.judgements.map((one) => judgement(system, one));
  return [
    standing(panel),
    table(['Review', 'Result', 'Quotes dropped', 'Findings dropped'], panel.reviews.map(reviewRow)),
    note(`Tokens: ${tellTokens(panel.usage)}.`),
    group('Disputes', 'A dispute never changes a status.', disputes),
    group('Differences', 'The reviews differ here, from each other or from halo alone.', differences),
    group('Judgements', "These are a model's own words, unchecked.", judgements),
  ];
}
