import type { Anchor, Audit, Cell, Mismatch, Panel, RubricResult } from '../audit/index.ts';
import { accountsOf, besideWords } from './beside.ts';
import { bestAnchor } from './best-anchor.ts';
import { plainLine } from './document/plain.ts';
import { cellMark, DAGGER, dagger, levelWithoutModels, reviewingModels, tellTokens } from './panel.ts';
import { shortRevision } from './run-wording.ts';
import { locator, oneLine, plural, series, shorten } from './text.ts';
import { cellUserMark, levelName, mismatchMarks, tellRemoved, userMark } from './user-marks.ts';
import { levelBeforeReview, USER_MARK } from './user-review.ts';
import { groupDoubts, groupGaps, groupMismatches, MISMATCH_TITLE, statusWords, unreadShare } from './wording.ts';

const STYLE = { bold: 1, wired: 32, claimed: 33, uninspected: 2 };
const MAX_LISTED = 3;

function place({ sources }: Audit, anchor: Anchor | undefined): string {
  return anchor ? oneLine(`${sources.length > 1 ? `${anchor.source} ` : ''}${locator(anchor)}`) : '';
}

function describeMismatch(audit: Audit, mismatch: Mismatch): string {
  const { kind, subject = '', cells, anchors } = mismatch;
  const name = shorten(oneLine(subject), 60);
  const about = [kind === 'headline-without-route' ? `"${name}" needs` : name, cells.join(', ')].filter(Boolean);
  return `${about.join(kind === 'off-by-default' ? ' gates ' : ' ')}${mismatchMarks(audit, mismatch)} (${place(audit, anchors[0])})`;
}

function mismatchLines(audit: Audit): string[] {
  return groupMismatches(audit).flatMap(([kind, group]) => {
    const title = `  ${MISMATCH_TITLE[kind]}: `;
    if (kind === 'wired-undocumented') {
      return [title + group.flatMap((one) => one.cells.map((id) => id + mismatchMarks(audit, one))).join(', ')];
    }
    const listed = kind === 'claimed-not-wired' ? group : group.slice(0, MAX_LISTED);
    const more = group.length > listed.length ? [`${title}${group.length - listed.length} more`] : [];
    return [...listed.map((mismatch) => title + describeMismatch(audit, mismatch)), ...more];
  });
}

function levelWords(audit: Audit): string {
  const { atLeast } = audit.level;
  const own = levelWithoutModels(audit);
  const before = levelBeforeReview(audit);
  const others = [
    ...(own < atLeast ? [`L${own} without model review`] : []),
    ...(before === undefined ? [] : [`L${before} before your review`]),
  ];
  return levelName(audit) + (others.length > 0 ? ` (${others.join('; ')})` : '');
}

/** Why cells are open, each cause once. */
function doubtLines(audit: Audit, title: string): string[] {
  const lines = groupDoubts(audit).map(({ cells, doubt: { why, anchor } }) => {
    const at = anchor ? ` (${place(audit, anchor)})` : '';
    return `  ${cells.join(', ')}: ${shorten(oneLine(why), 140)}${at}`;
  });
  return lines.length > 0 ? [title, ...lines] : [];
}

function gapLine(audit: Audit): string {
  const groups = groupGaps(audit).map(({ reason, paths }) => `${shorten(oneLine(reason), 50)} (${paths.length})`);
  const unread = unreadShare(audit);
  if (groups.length === 0) return 'nothing was skipped';
  const skipped = `${plural(audit.coverage.skipped.length, 'path')} skipped: ${series(groups, MAX_LISTED)}`;
  return unread ? `${unread} was not analysed; ${skipped}` : skipped;
}

function disputeLines(audit: Audit, { disputes: [first, ...rest] = [] }: Cell): string[] {
  if (!first) return [];
  const more = rest.length > 0 ? `, and ${rest.length} more` : '';
  const reason = `"${shorten(oneLine(first.reason), 80)}" (${place(audit, first.anchors[0])})`;
  return [`    disputed by ${oneLine(first.by)}${DAGGER}: ${reason}${more}`];
}

function reviewLines(panel: Panel, title: string): string[] {
  const { reviews, lone, usage } = panel;
  const failures = reviews.flatMap(({ failure }) => failure ?? []);
  const models = oneLine(series(reviewingModels(panel)));
  const done = `${reviews.length - failures.length} done${models && ` (${models})`}${lone ? ', a lone review' : ''}`;
  const why = failures[0] ? ` (${shorten(oneLine(failures[0]), 60)})` : '';
  const quotes = reviews.reduce((sum, { dropped }) => sum + dropped.quotes, 0);
  return [
    `${title} ${done}, ${failures.length} failed${why}; ${plural(quotes, 'quote')} dropped`,
    `  Tokens: ${tellTokens(usage)}`,
    ...(models ? [`  ${DAGGER} rests on model review`] : []),
  ];
}

function rubricLines({ items }: RubricResult, title: string): string[] {
  const groups = (['wired', 'claimed', 'uninspected'] as const)
    .map((status) => ({ status, ids: items.filter((item) => item.status === status).map(({ id }) => oneLine(id)) }))
    .filter(({ ids }) => ids.length > 0);
  return [title, ...groups.map(({ status, ids }) => `  ${status}: ${series(ids, 2 * MAX_LISTED)}`)];
}

function userLines({ userReview }: Audit, title: string): string[] {
  if (!userReview) return [];
  const idle = userReview.decisions.filter(({ state }) => state !== 'applied').length;
  const applied = `${plural(userReview.decisions.length - idle, 'decision')} applied`;
  const stale = idle > 0 ? `, ${idle} not` : '';
  return [`${title} ${applied}${stale}; ${USER_MARK} marks what you changed, accepted or added`];
}

/** One screen for a terminal: the cells, the mismatches, the level and the gaps. */
export function renderSummary(audit: Audit, { colour = false }: { colour?: boolean } = {}): string {
  const paint = (style: keyof typeof STYLE, words: string): string =>
    colour ? `\u001b[${STYLE[style]}m${words}\u001b[0m` : words;
  const status = (cell: Cell): string =>
    statusWords(cell) + cellMark(audit, cell) + cellUserMark(audit, cell) + besideWords(audit, cell);
  const width = Math.max(0, ...audit.cells.filter(bestAnchor).map((cell) => status(cell).length));
  const cellLine = (cell: Cell): string => {
    const words = status(cell);
    const gap = ' '.repeat(Math.max(0, width - words.length) + 2);
    const [best] = cell.evidence;
    const marks = dagger(best?.by && !cellMark(audit, cell)) + userMark(best?.user && !cellUserMark(audit, cell));
    const at = place(audit, bestAnchor(cell)) + marks;
    return `  ${cell.id.padEnd(13)}${paint(cell.status, words)}${gap}${at}`.trimEnd();
  };
  const { atLeast, next } = audit.level;
  const removed = tellRemoved(audit, 60);
  const revisions = audit.sources.map(({ revision }) => shortRevision(revision));
  return [
    `${paint('bold', oneLine(audit.system.name))} at ${revisions.join(', ')}`,
    '',
    ...audit.cells.flatMap((cell) => [cellLine(cell), ...disputeLines(audit, cell)]),
    '',
    `${paint('bold', 'Mismatches:')}${audit.mismatches.length > 0 ? '' : ' none found'}`,
    ...mismatchLines(audit),
    ...(removed ? [`  ${plainLine(removed)}`] : []),
    ...doubtLines(audit, paint('bold', 'Left open:')),
    `${paint('bold', 'Level:')} at least ${levelWords(audit)}${next ? `; L${atLeast + 1} needs ${oneLine(next)}` : ''}`,
    ...accountsOf(audit).flatMap(({ title, about, warning, lists, notes }) => [
      `${paint('bold', `${title}:`)} ${about}`,
      ...(warning ? [`  ${paint('bold', warning)}`] : []),
      ...lists.map((list) => `  ${list.title}: ${list.cells.join(', ')}`),
      ...notes.map((note) => `  ${note}`),
    ]),
    `${paint('bold', 'Gaps:')} ${gapLine(audit)}`,
    ...(audit.rubrics ?? []).flatMap((rubric) => rubricLines(rubric, paint('bold', `${oneLine(rubric.title)}:`))),
    ...userLines(audit, paint('bold', 'Your review:')),
    ...(audit.panel ? reviewLines(audit.panel, paint('bold', 'Model reviews:')) : []),
    '',
  ].join('\n');
}
