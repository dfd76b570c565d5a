import type { Audit, Panel, Review } from '../../audit/index.ts';
import { tellTokens } from '../panel.ts';
import { plural, shorten } from '../text.ts';
import { links } from './cite.ts';
import { credit } from './contributions.ts';
import { blocks, bullets, code, sentence, table, text } from './syntax.ts';

const MAX_RATIONALE = 400;

function reviewRow({ id, model, failure, dropped }: Review): string[] {
  const result = failure === undefined ? 'done' : `failed: ${text(failure)}`;
  return [code(id), code(model), result, String(dropped.quotes), String(dropped.findings)];
}

function standing({ reviews, lone }: Panel): string {
  const done = reviews.filter(({ failure }) => failure === undefined).length;
  if (done === 0) return '**Every review failed**, so this report holds only what halo found by itself.';
  const voted = lone ? '**A lone review** stands for the vote.' : `${plural(done, 'review')} voted.`;
  return `${voted} The quote check proves that a quote exists, not that it supports the cell.`;
}

function disagreements(audit: Audit, panel: Panel): string {
  const rows = panel.disagreements.flatMap(({ cell, offline, vote }) =>
    panel.reviews
      .flatMap(({ id, cells }) => cells.filter((opinion) => opinion.id === cell).map((opinion) => ({ ...opinion, id })))
      .map(({ id, label, unsupported, rationale, anchors }, index) => [
        ...(index === 0 ? [cell, offline, vote].map(code) : ['', '', '']),
        `${code(id)}: ${code(label)}${unsupported ? ` (it said ${code(unsupported)}, with no quote found)` : ''}`,
        `“${text(shorten(rationale, MAX_RATIONALE))}”${anchors.length > 0 ? ` (${links(audit, anchors)})` : ''}`,
      ]),
  );
  if (rows.length === 0) return '';
  return blocks(
    "The reviews differ on these cells, from each other or from halo alone. A rationale is the model's own words, unchecked.",
    table(['Cell', 'halo alone', 'Vote', 'Review', 'Rationale'], rows),
  );
}

function leads(audit: Audit): string {
  const items = audit.leads.flatMap(({ cell, anchors, ends, by }) => {
    const steps = links(audit, anchors, anchors.length);
    return by ? [`${code(cell)}, ${credit('proposed', by)}, through ${steps}. Not wired: ${sentence(ends)}`] : [];
  });
  return items.length > 0 ? blocks('These proposed routes are leads, and support no status.', bullets(items)) : '';
}

/** Who reviewed, what it cost, and what the reviews left open. Empty where no model was asked. */
export function modelReview(audit: Audit): string {
  const { panel } = audit;
  if (!panel) return '';
  return blocks(
    '### Model review',
    standing(panel),
    table(['Review', 'Model', 'Result', 'Quotes dropped', 'Findings dropped'], panel.reviews.map(reviewRow)),
    `Tokens: ${tellTokens(panel.usage)}.`,
    disagreements(audit, panel),
    leads(audit),
  );
}
