import { type Cell, routesOf } from '../../audit/index.ts';
import { blocks, bullets, toMarkdown } from '../document/markdown.ts';
import { changedFrom, DAGGER } from '../panel.ts';
import { modelConclusion } from '../sections/model-account.ts';
import { series } from '../text.ts';
import { beforeReview } from '../user-review.ts';
import { MEANING, unreadShare } from '../wording.ts';
import { runConclusion } from './causal.ts';
import { cellName } from './contributions.ts';
import { defaults, handovers, promises, reliance, revisions } from './findings.ts';
import type { Selection } from './selection.ts';

export function conclusion(selection: Selection): string {
  const { audit } = selection;
  const where = (test: (cell: Cell) => boolean): Cell[] => audit.cells.filter(test);
  const ids = (cells: Cell[]): string => series(cells.map((cell) => cellName(audit, cell)));
  const meanings = (cells: Cell[]): string =>
    cells.map((cell) => `${MEANING[cell.id]} (${cellName(audit, cell)})`).join('; ');
  const isTraced = (cell: Cell): boolean => routesOf(cell).some(({ basis }) => basis !== 'user');
  const wired = where(isTraced);
  const reviewed = where((cell) => beforeReview(audit, cell) !== undefined);
  const claimed = where(({ status, observed }) => status === 'claimed' && !observed);
  const denied = where(({ reason }) => reason === 'excluded');
  const unseen = where(({ reason, observed }) => reason === 'not-found' && !observed);
  const unread = where(({ reason }) => reason === 'not-analysed');
  const changed = where((cell) => changedFrom(audit, cell) !== undefined);
  const disputed = where(({ disputes = [] }) => disputes.length > 0);
  const seen = where(({ observed }) => observed === true);
  const unrun = wired.some(({ id, label }) => id === 'later_use' && label === 'not_stated');
  const lines = [
    wired.length > 0 ? `The code has routes by which ${meanings(wired)}.` : 'No route was traced in code.',
    ...[reliance, defaults, handovers, revisions, promises].flatMap((tell) => tell(selection)),
    claimed.length > 0 && `Prose alone supports that ${meanings(claimed)}.`,
    denied.length > 0 && `The sources deny that ${meanings(denied)}.`,
    unseen.length > 0 && `Nothing was found for ${ids(unseen)}. Not found does not mean absent.`,
    unread.length > 0 &&
      `${unreadShare(audit) ?? 'What lies beyond the trace'} was not analysed, which leaves ${ids(unread)} open.`,
    unrun && 'Code would load a revision, but no source reports a run under one, so `later_use` is not stated.',
    changed.length > 0 && `What is said of ${ids(changed)} rests on model review.`,
    reviewed.length > 0 && `What is said of ${ids(reviewed)} rests on the user's review.`,
    disputed.length > 0 && `Model review${DAGGER} disputes evidence for ${ids(disputed)}, which changes no status.`,
    audit.trace &&
      `The trace shows ${ids(seen) || 'no cell'}. It does not show which route was taken, or that it helps. Not observed is not absent.`,
    ...runConclusion(selection),
    !audit.trace &&
      !audit.run &&
      wired.length + claimed.length > 0 &&
      'No run or comparison was inspected, so nothing here shows that a route is taken in use, or that it helps.',
  ];
  return blocks(
    '## Bounded conclusion',
    bullets(lines.filter((line) => typeof line === 'string')),
    toMarkdown(modelConclusion(audit), 3),
  );
}
