import type { Audit, Cell, Ruling } from '../../audit/index.ts';
import { distinct, plural, series } from '../text.ts';
import { beforeReview, levelBeforeReview, USER_MARK } from '../user-review.ts';
import { statusWords } from '../wording.ts';
import { links } from './cite.ts';
import { blocks, bullets, code, sentence, table, text } from './syntax.ts';

const VERDICTS: Record<Ruling['verdict'], string> = {
  accept: 'Accepted',
  reject: 'Rejected',
  add: 'Added',
  'not-memory': 'Not memory',
};

const UNAPPLIED = { gone: 'Evidence gone', ambiguous: 'Ambiguous', unchecked: 'Not looked up' };

function subject(audit: Audit, { cell, evidence = '', store, state, verdict }: Ruling): string {
  if (store !== undefined) return code(audit.stores.find(({ id }) => id === store)?.name ?? store);
  return verdict === 'add' && state !== 'applied' ? code(cell ?? '') : `${code(cell ?? '')}: ${code(evidence)}`;
}

function effect(audit: Audit, { cell, evidence, store, state, removed }: Ruling): string {
  if (state !== 'applied') return `**${UNAPPLIED[state]}**, so it has no effect.`;
  if (store !== undefined) {
    const cells = series(distinct(removed.map((route) => code(route.cell))));
    return cells ? `Takes ${plural(removed.length, 'route')} out of ${cells}.` : 'No route uses it.';
  }
  const [taken] = removed;
  if (taken) return `Takes out the ${taken.kind} at ${links(audit, taken.anchors)}.`;
  const kept = audit.cells.find(({ id }) => id === cell)?.evidence.find(({ id }) => id === evidence);
  if (!kept) return '';
  const untraced = kept.kind === 'route' && kept.basis === 'user' ? ' Its quotes stand, but it was not traced.' : '';
  return `The ${kept.kind} at ${links(audit, kept.anchors)}.${untraced}`;
}

function changes(audit: Audit): string[] {
  const told = (cell: Omit<Cell, 'evidence'>): string => `${statusWords(cell)}, ${cell.label.replace('_', ' ')}`;
  const cells = audit.cells.flatMap((cell) => {
    const before = beforeReview(audit, cell);
    return before ? `${code(cell.id)} is ${told(cell)}${USER_MARK}. Before the review: ${told(before)}.` : [];
  });
  const level = levelBeforeReview(audit);
  if (level === undefined) return cells;
  return [...cells, `The level is at least L${audit.level.atLeast}${USER_MARK}. Before the review: L${level}.`];
}

/** Each decision with its reason, first those that have no effect, since they need the user's attention. */
export function userReviewSection(audit: Audit): string {
  const decisions = audit.userReview?.decisions ?? [];
  if (decisions.length === 0) return '';
  const idle = decisions.filter(({ state }) => state !== 'applied');
  const rows = [...idle, ...decisions.filter(({ state }) => state === 'applied')].map((ruling) => [
    VERDICTS[ruling.verdict],
    subject(audit, ruling),
    text(ruling.reason),
    [effect(audit, ruling), ruling.note && sentence(ruling.note)].filter(Boolean).join(' '),
  ]);
  const warning = idle.length > 0 ? ` **${plural(idle.length, 'decision')} could not be applied.**` : '';
  return blocks(
    "## The user's review",
    `The review file holds ${plural(decisions.length, 'decision')}. They are the user's judgement, not halo's, and ` +
      `${USER_MARK} marks what they changed or added.${warning}`,
    bullets(changes(audit)) || 'They change no status, label or level.',
    table(['Decision', 'About', "The user's reason", 'Effect'], rows),
  );
}
