import type { Audit, Mismatch } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { dagger, levelWithoutModels } from '../panel.ts';
import { capitalise, oneLine } from '../text.ts';
import { mismatchMarks, tellRemoved } from '../user-marks.ts';
import { levelBeforeReview, USER_MARK } from '../user-review.ts';
import { groupMismatches, MISMATCH_TITLE } from '../wording.ts';
import { code, folded, list, note, sentence } from './blocks.ts';
import { link, links, saying } from './cite.ts';
import { address, cellName, type System } from './system.ts';
import { type Content, type Html, html, joined } from './template.ts';

const OPEN_MISMATCHES = 5;

export function cellLink(system: System, id: CellId): Html {
  return html`<a href="#${address(system, id)}">${cellName(id)}</a>`;
}

function tellMismatch(system: System, mismatch: Mismatch): Html {
  const { audit } = system;
  const { kind, cells, subject = '', anchors } = mismatch;
  const ids = [joined(cells.map((id) => cellLink(system, id))), mismatchMarks(audit, mismatch)];
  const said = anchors[0] && saying(anchors[0]);
  const told: Record<Mismatch['kind'], Html> = {
    'denied-but-wired': html`${ids} has a route, yet: ${said}`,
    'headline-without-route': html`<q>${oneLine(subject)}</q> would need ${ids}`,
    'claimed-not-wired': html`${ids} ${said}`,
    'written-never-read': html`No traced code reads ${code(subject)}`,
    'off-by-default': html`${code(subject)} must be on for a route of ${ids}`,
    'wired-undocumented': html`No sentence was found for ${ids}`,
  };
  return html`${told[kind]} <span class="note">· ${links(audit, anchors.slice(0, 2))}</span>`;
}

export function mismatches(system: System): Content {
  const groups = groupMismatches(system.audit).map(([kind, group]) => {
    const told = group.map((one) => tellMismatch(system, one));
    const rest = told.length > OPEN_MISMATCHES + 1 ? told.splice(OPEN_MISMATCHES) : [];
    const more = rest.length > 0 && folded(`${rest.length} more`, list(rest));
    return html`<h3>${capitalise(MISMATCH_TITLE[kind])}</h3>${list(told)}${more}`;
  });
  const removed = tellRemoved(system.audit, oneLine);
  return [groups.length > 0 ? groups : note('None found.'), removed && note(removed)];
}

export function levelName(audit: Audit): string {
  const reviewed = levelBeforeReview(audit) === undefined ? '' : USER_MARK;
  return `L${audit.level.atLeast}${dagger(levelWithoutModels(audit) < audit.level.atLeast)}${reviewed}`;
}

export function level({ audit }: System): Html {
  const { atLeast, conditions } = audit.level;
  const own = levelWithoutModels(audit);
  const before = levelBeforeReview(audit);
  const rungs = conditions.map(({ level, needs, met, anchor }) => {
    const state = level <= atLeast ? 'met' : met ? 'met, but a lower level is not' : 'not traced';
    return html`<li class="${level <= atLeast && 'met'}"><b>L${level}</b><span>${sentence(capitalise(needs.replaceAll('->', '→')))}
      <span class="note">${joined([state, anchor && link(audit, anchor)], ' · ')}</span></span></li>`;
  });
  return html`<p>At least <b>${levelName(audit)}</b>, from wired routes alone.
    ${own < atLeast && `Without the routes that models proposed, it is L${own}.`}
    ${before !== undefined && `Before the user's review, it was L${before}.`}</p><ol class="ladder">${rungs}</ol>`;
}
