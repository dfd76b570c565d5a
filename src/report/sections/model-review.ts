import type { Audit, Panel, Review } from '../../audit/index.ts';
import {
  type Block,
  callout,
  code,
  figure,
  folded,
  grid,
  type Inline,
  list,
  note,
  paragraph,
  phrase,
  quote,
  sentence,
  strong,
  topic,
} from '../document/tree.ts';
import { tellTokens } from '../panel.ts';
import { capitalise, plural } from '../text.ts';
import { cited, credit, links, tellDispute } from './cite.ts';
import { modelAccount, modelConclusion } from './model-account.ts';
import { cellLink, part, type System } from './system.ts';

const words = (label: string): string => label.replace(/[_-]/g, ' ');

function standing({ reviews, lone }: Panel): Block {
  const done = reviews.filter(({ failure }) => failure === undefined).length;
  if (done === 0) return callout('Every review failed, so this report holds only what halo found by itself.');
  const voted = lone ? [strong('A lone review'), ' stands for the vote.'] : `${plural(done, 'review')} voted.`;
  return paragraph([voted, ' The quote check proves that a quote exists, not that it supports the cell.']);
}

function reviewRow({ id, model, failure, dropped }: Review): Inline[] {
  const result = failure === undefined ? 'done' : `failed: ${failure}`;
  return [code(id), code(model), result, dropped.quotes, dropped.findings];
}

function difference(
  system: System,
  { reviews }: Panel,
  { cell, offline, vote }: Panel['disagreements'][number],
): Block {
  const opinions = reviews.flatMap(({ id, cells }) =>
    cells
      .filter((opinion) => opinion.id === cell)
      .map(({ label, unsupported, rationale, anchors }) => [
        phrase`${code(id)}: ${strong(words(label))}`,
        unsupported && ` (it said ${words(unsupported)}, with no quote found)`,
        cited(system.audit, rationale && [' ', quote(rationale)], anchors),
      ]),
  );
  const sides = phrase`${strong(words(offline))} by halo alone, and ${strong(words(vote))} by the vote`;
  return [
    paragraph(phrase`${cellLink(system, cell)} is ${sides}.`),
    opinions.length > 0 && folded('What each review said', list(opinions)),
  ];
}

function leads(system: System): Inline[] {
  return system.audit.leads.flatMap(({ cell, anchors, ends, by }) => {
    if (!by) return [];
    const steps = links(system.audit, anchors, anchors.length);
    return [
      phrase`${cellLink(system, cell)}, ${credit('proposed', by)}, through ${steps}. Not wired: ${sentence(ends)}`,
    ];
  });
}

function judgements(audit: Audit, panel: Panel): Inline[] {
  return panel.judgements.map(({ by, record, field, text, anchors }) => {
    const told = phrase`${capitalise(words(field))} of ${code(record)}, ${credit('judged', [by])}: ${quote(text)}`;
    return cited(audit, told, anchors);
  });
}

function explained(title: string, about: string, content: Block): Block {
  return content && topic(title, note(about), content);
}

/** Who reviewed, what it cost, and where the reviews part from halo or from each other. */
export function modelReview(system: System): Block {
  const { audit } = system;
  const { panel } = audit;
  if (!panel) return undefined;
  const disputes = audit.cells.flatMap(({ id, disputes = [] }) =>
    disputes.map((dispute) => [cellLink(system, id), ' ', tellDispute(audit, dispute)]),
  );
  const differences = panel.disagreements.map((one) => difference(system, panel, one));
  return part(system, 'models', 'Model review', [
    standing(panel),
    // Markdown has these in its summary and its conclusion.
    figure(() => [modelAccount(audit), modelConclusion(audit)]),
    grid(['Review', 'Model', 'Result', 'Quotes dropped', 'Findings dropped'], panel.reviews.map(reviewRow)),
    note(`Tokens: ${tellTokens(panel.usage)}.`),
    explained(
      'Differences',
      "The reviews differ here, from each other or from halo alone. A rationale is the model's own words, unchecked.",
      differences.length > 0 && differences,
    ),
    explained('Leads', 'These proposed routes are leads, and support no status.', list(leads(system))),
    // Markdown has these in the records that they are about.
    figure(() => [
      explained('Disputes', 'A dispute never changes a status.', list(disputes)),
      explained('Judgements', "These are a model's own words, unchecked.", list(judgements(audit, panel))),
    ]),
  ]);
}
