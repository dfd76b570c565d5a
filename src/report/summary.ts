import type { Anchor, Audit, Cell, Mismatch } from '../audit/schema.ts';
import { bestAnchor } from './best-anchor.ts';
import { locator, oneLine, plural, series, shorten } from './text.ts';
import { groupGaps, groupMismatches, MISMATCH_TITLE, statusWords, unreadShare } from './wording.ts';

const STYLE = { bold: 1, wired: 32, claimed: 33, uninspected: 2 };
const MAX_LISTED = 3;

function place({ sources }: Audit, anchor: Anchor | undefined): string {
  return anchor ? oneLine(`${sources.length > 1 ? `${anchor.source} ` : ''}${locator(anchor)}`) : '';
}

function describeMismatch(audit: Audit, { kind, subject = '', cells, anchors }: Mismatch): string {
  const name = shorten(oneLine(subject), 60);
  const about = [kind === 'headline-without-route' ? `"${name}" needs` : name, cells.join(', ')].filter(Boolean);
  return `${about.join(kind === 'off-by-default' ? ' gates ' : ' ')} (${place(audit, anchors[0])})`;
}

function mismatchLines(audit: Audit): string[] {
  return groupMismatches(audit).flatMap(([kind, group]) => {
    const title = `  ${MISMATCH_TITLE[kind]}: `;
    if (kind === 'wired-undocumented') return [title + group.flatMap(({ cells }) => cells).join(', ')];
    const listed = kind === 'claimed-not-wired' ? group : group.slice(0, MAX_LISTED);
    const more = group.length > listed.length ? [`${title}${group.length - listed.length} more`] : [];
    return [...listed.map((mismatch) => title + describeMismatch(audit, mismatch)), ...more];
  });
}

function gapLine(audit: Audit): string {
  const groups = groupGaps(audit).map(({ reason, paths }) => `${shorten(oneLine(reason), 50)} (${paths.length})`);
  const unread = unreadShare(audit);
  if (groups.length === 0) return 'nothing was skipped';
  const skipped = `${plural(audit.coverage.skipped.length, 'path')} skipped: ${series(groups, MAX_LISTED)}`;
  return unread ? `${unread} was not analysed; ${skipped}` : skipped;
}

/** One screen for a terminal: the cells, the mismatches, the level and the gaps. */
export function renderSummary(audit: Audit, { colour = false }: { colour?: boolean } = {}): string {
  const paint = (style: keyof typeof STYLE, words: string): string =>
    colour ? `\u001b[${STYLE[style]}m${words}\u001b[0m` : words;
  const width = Math.max(0, ...audit.cells.filter(bestAnchor).map((cell) => statusWords(cell).length));
  const cellLine = (cell: Cell): string => {
    const words = statusWords(cell);
    const gap = ' '.repeat(Math.max(0, width - words.length) + 2);
    return `  ${cell.id.padEnd(13)}${paint(cell.status, words)}${gap}${place(audit, bestAnchor(cell))}`.trimEnd();
  };
  const { atLeast, next } = audit.level;
  const revisions = audit.sources.map(({ revision }) => oneLine(revision).replace(/([0-9a-f]{12})[0-9a-f]+$/, '$1'));
  return [
    `${paint('bold', oneLine(audit.system.name))} at ${revisions.join(', ')}`,
    '',
    ...audit.cells.map(cellLine),
    '',
    `${paint('bold', 'Mismatches:')}${audit.mismatches.length > 0 ? '' : ' none found'}`,
    ...mismatchLines(audit),
    `${paint('bold', 'Level:')} at least L${atLeast}${next ? `; L${atLeast + 1} needs ${oneLine(next)}` : ''}`,
    `${paint('bold', 'Gaps:')} ${gapLine(audit)}`,
    '',
  ].join('\n');
}
