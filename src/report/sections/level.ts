import type { Audit } from '../../audit/index.ts';
import { html } from '../document/html.ts';
import { type Block, figure, type Html, joined, list, paragraph, phrase, sentence, strong } from '../document/tree.ts';
import { levelMarks } from '../marks.ts';
import { dagger, levelWithoutModels } from '../panel.ts';
import { capitalise } from '../text.ts';
import { levelBeforeReview } from '../user-review.ts';
import { cited, link } from './cite.ts';
import { part, type System } from './system.ts';

function ladder(audit: Audit): Html {
  const { atLeast, conditions } = audit.level;
  const rungs = conditions.map(({ level, needs, met, anchor }) => {
    const state = level <= atLeast ? 'met' : met ? 'met, but a lower level is not' : 'not traced';
    return html`<li class="${level <= atLeast && 'met'}"><b>L${level}</b><span>${sentence(capitalise(needs.replaceAll('->', '→')))}
      <span class="note">${joined([state, anchor && link(audit, anchor)], ' · ')}</span></span></li>`;
  });
  return html`<ol class="ladder">${rungs}</ol>`;
}

export function level(system: System): Block {
  const { audit } = system;
  const { atLeast, conditions, next } = audit.level;
  const own = levelWithoutModels(audit);
  const before = levelBeforeReview(audit);
  const told = [
    phrase`At least ${strong(`L${atLeast}`)}${levelMarks(audit)}, from wired routes alone.`,
    own < atLeast && ` Without the routes that models proposed, it is L${own}.`,
    before !== undefined && ` Before the user's review, it was L${before}.`,
    next && ` L${atLeast + 1} needs ${next}, and none ${before === undefined ? 'was traced' : 'stands'}.`,
  ];
  const met = conditions.flatMap(({ level, needs, anchor }) =>
    anchor && level <= atLeast ? [cited(audit, `L${level}${dagger(level > own)}: ${needs}`, [anchor])] : [],
  );
  const rungs = figure(() => ladder(audit), list(met));
  return part(system, 'level', 'Level', paragraph(told), rungs);
}
