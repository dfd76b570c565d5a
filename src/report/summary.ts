import type { Audit, Cell, Mismatch, Panel, RubricResult } from '../audit/index.ts';
import { accountsOf } from './beside.ts';
import { plainLines } from './document/plain.ts';
import { type Block, type Inline, list, paragraph, phrase, section, strong, styled } from './document/tree.ts';
import { cellMarks, evidenceMarks, fullStatus, levelName, mismatchMarks, tellRemoved } from './marks.ts';
import { DAGGER, levelWithoutModels, reviewingModels, tellTokens } from './panel.ts';
import { tellProjects } from './projects.ts';
import { shortRevision } from './run-wording.ts';
import { cited, link } from './sections/cite.ts';
import { plural, series, shorten } from './text.ts';
import { levelBeforeReview, tellOverruled, USER_MARK } from './user-review.ts';
import { bestAnchor, groupDoubts, groupGaps, groupMismatches, MISMATCH_TITLE, unreadShare } from './wording.ts';

const MAX_LISTED = 3;

/** A title, what follows it on its line, and the lines below it. */
function entry(title: string, words: Inline, lines: Inline[] = []): Block {
  return section([strong(`${title}:`), ' ', words], list(lines.filter(Boolean)));
}

function describeMismatch(audit: Audit, mismatch: Mismatch): Inline {
  const { kind, subject = '', cells, anchors } = mismatch;
  const name = shorten(subject, 60);
  const about = [kind === 'headline-without-route' ? `"${name}" needs` : name, cells.join(', ')].filter(Boolean);
  const told = about.join(kind === 'off-by-default' ? ' gates ' : ' ') + mismatchMarks(audit, mismatch);
  return cited(audit, told, anchors.slice(0, 1));
}

function mismatches(audit: Audit): Block {
  const lines = groupMismatches(audit).flatMap(([kind, group]): Inline[] => {
    const title = `${MISMATCH_TITLE[kind]}: `;
    if (kind === 'wired-undocumented') {
      return [title + group.flatMap((one) => one.cells.map((id) => id + mismatchMarks(audit, one))).join(', ')];
    }
    const listed = kind === 'claimed-not-wired' ? group : group.slice(0, MAX_LISTED);
    const more = group.length > listed.length && `${title}${group.length - listed.length} more`;
    return [...listed.map((mismatch) => [title, describeMismatch(audit, mismatch)]), more];
  });
  return entry('Mismatches', lines.length === 0 && 'none found', [...lines, tellRemoved(audit, 60)]);
}

function level(audit: Audit): Block {
  const { atLeast, next } = audit.level;
  const own = levelWithoutModels(audit);
  const before = levelBeforeReview(audit);
  const others = [
    own < atLeast && `L${own} without model review`,
    before !== undefined && `L${before} before your review`,
  ];
  const aside = others.some(Boolean) && ` (${others.filter(Boolean).join('; ')})`;
  return entry('Level', phrase`at least ${levelName(audit)}${aside}${next && `; L${atLeast + 1} needs ${next}`}`);
}

/** Why cells are open, each cause once. */
function doubts(audit: Audit): Block {
  const lines = groupDoubts(audit).map(({ cells, doubt: { why, anchor } }) =>
    cited(audit, `${cells.join(', ')}: ${shorten(why, 140)}`, anchor ? [anchor] : []),
  );
  return lines.length > 0 && entry('Left open', '', lines);
}

function gaps(audit: Audit): string {
  const groups = groupGaps(audit).map(({ reason, paths }) => `${shorten(reason, 50)} (${paths.length})`);
  const unread = unreadShare(audit);
  if (groups.length === 0) return 'nothing was skipped';
  const skipped = `${plural(audit.coverage.skipped.length, 'path')} skipped: ${series(groups, MAX_LISTED)}`;
  return unread ? `${unread} was not analysed; ${skipped}` : skipped;
}

function modelReviews(panel: Panel): Block {
  const { reviews, lone, usage } = panel;
  const failures = reviews.flatMap(({ failure }) => failure ?? []);
  const models = series(reviewingModels(panel));
  const done = `${reviews.length - failures.length} done${models && ` (${models})`}${lone ? ', a lone review' : ''}`;
  const why = failures[0] ? ` (${shorten(failures[0], 60)})` : '';
  const quotes = reviews.reduce((sum, { dropped }) => sum + dropped.quotes, 0);
  const told = `${done}, ${failures.length} failed${why}; ${plural(quotes, 'quote')} dropped`;
  return entry('Model reviews', told, [`Tokens: ${tellTokens(usage)}`, models && `${DAGGER} rests on model review`]);
}

function rubric({ title, items }: RubricResult): Block {
  const lines = ['wired', 'claimed', 'uninspected'].map((status) => {
    const ids = items.filter((item) => item.status === status).map(({ id }) => id);
    return ids.length > 0 && `${status}: ${series(ids, 2 * MAX_LISTED)}`;
  });
  return entry(title, '', lines);
}

function userReview({ decisions }: NonNullable<Audit['userReview']>): Block {
  const idle = decisions.filter(({ state }) => state !== 'applied').length;
  const applied = `${plural(decisions.length - idle, 'decision')} applied${idle > 0 ? `, ${idle} not` : ''}`;
  return entry('Your review', `${applied}; ${USER_MARK} marks what you changed, accepted or added`);
}

function cellLines(audit: Audit, cell: Cell, width: number): Block {
  const {
    id,
    evidence: [best],
    disputes: [first, ...rest] = [],
  } = cell;
  const status = fullStatus(audit, cell);
  const gap = ' '.repeat(Math.max(0, width - status.length) + 2);
  const anchor = bestAnchor(cell);
  const marks = [...evidenceMarks(best ?? {})].filter((mark) => !cellMarks(audit, cell).includes(mark));
  const dispute = first && [
    cited(audit, `disputed by ${first.by}${DAGGER}: "${shorten(first.reason, 80)}"`, first.anchors.slice(0, 1)),
    rest.length > 0 && `, and ${rest.length} more`,
  ];
  const line = [id.padEnd(13), styled(cell.status, status), gap, anchor && link(audit, anchor), marks];
  const remark = tellOverruled(audit, cell) ?? dispute;
  return section(line, !!remark && paragraph(remark));
}

/** One screen for a terminal: the cells, the mismatches, the level and the gaps. */
export function renderSummary(audit: Audit, { colour = false }: { colour?: boolean } = {}): string {
  const width = Math.max(0, ...audit.cells.filter(bestAnchor).map((cell) => fullStatus(audit, cell).length));
  const cells = audit.cells.map((cell) => cellLines(audit, cell, width));
  const rungs = accountsOf(audit).map(({ title, about, warning, lists, notes }) => {
    const named = lists.map((one) => `${one.title}: ${one.cells.join(', ')}`);
    return entry(title, about, [warning && strong(warning), ...named, ...notes]);
  });
  const revisions = audit.sources.map(({ revision }) => shortRevision(revision));
  const screen = [
    paragraph([strong(audit.system.name), ' at ', revisions.join(', ')]),
    section('', cells),
    paragraph(''),
    mismatches(audit),
    doubts(audit),
    level(audit),
    rungs,
    entry('Gaps', gaps(audit)),
    audit.projects && entry('Projects', tellProjects(audit)),
    audit.rubrics?.map(rubric),
    audit.userReview && userReview(audit.userReview),
    audit.panel && modelReviews(audit.panel),
  ];
  return `${plainLines(screen, colour).join('\n')}\n`;
}
