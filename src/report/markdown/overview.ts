import { type Audit, type Cell, type Mismatch, routesOf, statementsOf } from '../../audit/index.ts';
import { besideWords } from '../beside.ts';
import { bestAnchor } from '../best-anchor.ts';
import { cellMark, DAGGER, dagger, levelWithoutModels, withoutModels } from '../panel.ts';
import { rowTable } from '../row.ts';
import { capitalise, distinct, series } from '../text.ts';
import { cellUserMark, mismatchMarks, tellRemoved, userMark, userVerdict, withoutUser } from '../user-marks.ts';
import { levelBeforeReview, USER_MARK } from '../user-review.ts';
import { groupMismatches, MEANING, MISMATCH_TITLE, statusWords, unreadShare } from '../wording.ts';
import { besideSections, besideWarnings, layersTable } from './beside.ts';
import { link, links, recordId, saying } from './cite.ts';
import { creditAfter, tellDispute } from './contributions.ts';
import { drawLoop } from './loop.ts';
import { modelReview } from './model-review.ts';
import { otherRoutes } from './other-routes.ts';
import { tellRoute } from './phrases.ts';
import type { Selection } from './selection.ts';
import { blocks, bullets, code, sentence, table, text } from './syntax.ts';

const MAX_LISTED = 5;
const MAX_UNREAD = 3;

/** Why the cell is left open. A cell with no other evidence has the line in its own column. */
function tellDoubt(audit: Audit, { doubt, evidence }: Cell): string {
  if (!doubt) return '';
  const isApart = evidence.length > 0 && doubt.ground !== 'loose-claim';
  return sentence(doubt.why) + (isApart && doubt.anchor ? ` See ${link(audit, doubt.anchor)}.` : '');
}

function finding(selection: Selection, cell: Cell): string {
  const [best] = cell.evidence;
  if (best?.kind === 'route') return tellRoute(selection, cell.id, best) + creditAfter('Proposed', best.by);
  const said = best?.anchors[0];
  const open = tellDoubt(selection.audit, cell);
  if (said && best.kind === 'denial') return `Denied: ${saying(said)}${creditAfter('Found', best.by)}`;
  if (said) {
    const denials = statementsOf(cell, 'denial');
    const at = links(
      selection.audit,
      denials.flatMap(({ anchors }) => anchors),
      1,
    );
    const dispute = denials.length > 0 ? ` Denied at ${at}${dagger(denials[0]?.by)}.` : '';
    return `Said, with no route traced: ${saying(said)}${creditAfter('Found', best.by)}${dispute}${open && ` ${open}`}`;
  }
  if (open) return open;
  const lead = selection.audit.leads.find((candidate) => candidate.cell === cell.id);
  if (lead) return `A partial route stops short.${creditAfter('Proposed', lead.by)} ${sentence(capitalise(lead.ends))}`;
  return cell.reason === 'not-analysed' ? 'Nothing in what was read; the rest could decide it.' : 'No route or claim.';
}

function cellRow(selection: Selection, cell: Cell): string[] {
  const { audit, routes } = selection;
  const anchor =
    bestAnchor(cell) ?? cell.doubt?.anchor ?? audit.leads.find((lead) => lead.cell === cell.id)?.anchors.at(-1);
  const record = routes.find(({ aliases }) => aliases.includes(routesOf(cell)[0]?.id ?? ''));
  const status = record ? `[**wired**](#${recordId('RTE', record.id).toLowerCase()})` : statusWords(cell);
  const disputes = (cell.disputes ?? []).map((dispute) => `${capitalise(tellDispute(audit, dispute))}.`);
  const verdict = userVerdict(cell.evidence[0] ?? {}, text);
  const reviewed = [withoutModels(audit, cell), verdict && capitalise(verdict), withoutUser(audit, cell)];
  return [
    `${code(cell.id)} ${MEANING[cell.id]}`,
    status +
      cellMark(audit, cell) +
      cellUserMark(audit, cell) +
      besideWords(audit, cell) +
      (disputes.length > 0 ? ', disputed' : ''),
    [finding(selection, cell), ...reviewed, otherRoutes(selection, cell), ...disputes].filter(Boolean).join(' '),
    anchor ? link(audit, anchor) : '',
  ];
}

function tellMismatch(audit: Audit, mismatch: Mismatch): string {
  const { kind, cells, subject = '', anchors } = mismatch;
  const [first, second] = anchors;
  const ids = series(cells.map(code)) + mismatchMarks(audit, mismatch);
  const at = links(audit, anchors.slice(0, 1));
  const said = first ? `${saying(first)} (${at})` : '';
  switch (kind) {
    case 'denied-but-wired':
      return `${said} denies ${ids}, yet a route lands at ${second ? link(audit, second) : at}.`;
    case 'headline-without-route':
      return `“${text(subject)}” (${at}) would need ${ids}, for which no route was traced.`;
    case 'claimed-not-wired':
      return `${ids}: ${said}.`;
    case 'written-never-read':
      return `${code(subject)} (${at})`;
    case 'off-by-default':
      return `${code(subject)} (${at}) must be turned on for a route of ${ids}.`;
    case 'wired-undocumented':
      return `${ids} (${at})`;
  }
}

function listMismatches(audit: Audit): string {
  const items = groupMismatches(audit).flatMap(([kind, group]) => {
    const title = `**${capitalise(MISMATCH_TITLE[kind])}.** `;
    const told = group.map((mismatch) => tellMismatch(audit, mismatch));
    if (kind === 'wired-undocumented') return [`${title}No sentence was found for ${series(told)}.`];
    if (kind === 'written-never-read') return [`${title}No traced code reads ${series(told, MAX_UNREAD)}.`];
    const listed = kind === 'claimed-not-wired' ? told : told.slice(0, MAX_LISTED);
    const more = told.length > listed.length ? [`${told.length - listed.length} more are in the JSON.`] : [];
    return [...listed, ...more].map((line) => title + line);
  });
  return blocks(bullets(items) || 'None found.', tellRemoved(audit, code));
}

function tellLevel(audit: Audit): string {
  const { atLeast, conditions, next } = audit.level;
  const own = levelWithoutModels(audit);
  const met = conditions.flatMap(({ level, needs, anchor }) =>
    anchor && level <= atLeast ? [`L${level}${dagger(level > own)}: ${text(needs)} (${link(audit, anchor)})`] : [],
  );
  const missing = next
    ? ` L${atLeast + 1} needs ${text(next)}, and none ${levelBeforeReview(audit) === undefined ? 'was traced' : 'stands'}.`
    : '';
  const rests = own < atLeast ? ` Without the routes that models proposed, it is L${own}.` : '';
  const before = levelBeforeReview(audit);
  const was = before === undefined ? '' : ` Before the user's review, it was L${before}.`;
  const marks = dagger(rests) + userMark(was);
  return blocks(`At least **L${atLeast}**${marks}, from wired routes alone.${rests}${was}${missing}`, bullets(met));
}

/** The summary that stands under the title. */
export function overview(selection: Selection): string {
  const { audit } = selection;
  const unread = unreadShare(audit);
  const hidden = distinct(audit.coverage.skipped.filter(({ hides }) => hides).map(({ path }) => code(path)));
  return blocks(
    '## Summary',
    rowTable(audit),
    '● reported, – insufficient, ✕ absent; ■ stated, · not stated. S is sensing, M memory and A action.',
    audit.panel && `${DAGGER} marks what a model reviewer contributed, and what rests on it.`,
    audit.userReview && `${USER_MARK} marks what the user's review changed, accepted or added.`,
    unread && `**${unread} was not analysed** (${series(hidden, 2)}), so open cells may hold more than is shown.`,
    besideWarnings(audit),
    layersTable(audit),
    table(
      ['Cell', 'Status', 'Finding', 'Best anchor'],
      audit.cells.map((cell) => cellRow(selection, cell)),
    ),
    '### Mismatches',
    listMismatches(audit),
    besideSections(audit),
    '### Loop',
    drawLoop(selection),
    '### Level',
    tellLevel(audit),
    modelReview(audit),
  );
}
