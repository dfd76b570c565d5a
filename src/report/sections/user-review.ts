import type { Audit, Cell, Ruling } from '../../audit/index.ts';
import {
  type Block,
  code,
  grid,
  type Inline,
  joined,
  list,
  listed,
  paragraph,
  phrase,
  quote,
  sentence,
  strong,
  styled,
} from '../document/tree.ts';
import { lapseOf } from '../lapses.ts';
import { distinct, plural, series } from '../text.ts';
import { beforeReview, levelBeforeReview, USER_MARK } from '../user-review.ts';
import { statusWords } from '../wording.ts';
import { links } from './cite.ts';
import { cellLink, part, type System } from './system.ts';

const VERDICTS = { accept: 'Accepted', reject: 'Rejected', add: 'Added', 'not-memory': 'Not memory' };

function subject(system: System, { cell, evidence, store, state, verdict }: Ruling): Inline {
  if (store !== undefined) return code(system.audit.stores.find(({ id }) => id === store)?.name ?? store);
  const isNamed = verdict !== 'add' || state === 'applied';
  return joined([cell && cellLink(system, cell), isNamed && evidence && code(evidence)], ': ');
}

function effect(audit: Audit, ruling: Ruling): Inline {
  const { cell, evidence, store, state, removed } = ruling;
  if (state !== 'applied') return styled('tag', strong(`${lapseOf(ruling)}: no effect`));
  if (store !== undefined) {
    const cells = listed(distinct(removed.map((route) => route.cell)).map(code));
    return removed.length > 0 ? phrase`Takes ${plural(removed.length, 'route')} out of ${cells}.` : 'No route uses it.';
  }
  if (evidence === undefined) {
    const kinds = distinct(removed.map(({ kind }) => kind));
    const counts = kinds.map((kind) => plural(removed.filter((one) => one.kind === kind).length, kind));
    return `Overrules the whole cell${counts.length > 0 ? `, with its ${series(counts)}` : ''}.`;
  }
  const [taken] = removed;
  if (taken) return phrase`Takes out the ${taken.kind} at ${links(audit, taken.anchors)}.`;
  const kept = audit.cells.find(({ id }) => id === cell)?.evidence.find(({ id }) => id === evidence);
  const untraced = kept?.kind === 'route' && kept.basis === 'user' && ' Its quotes stand, but it was not traced.';
  return kept && phrase`The ${kept.kind} at ${links(audit, kept.anchors)}.${untraced}`;
}

/** The verdict, what it is about, the user's reason and its effect. */
export function tellDecision(system: System, ruling: Ruling): Inline[] {
  const result = joined([effect(system.audit, ruling), ruling.note && sentence(ruling.note)], ' ');
  return [VERDICTS[ruling.verdict], subject(system, ruling), quote(ruling.reason), result];
}

function changes(system: System): Inline[] {
  const { audit } = system;
  const told = (cell: Omit<Cell, 'evidence'>): string => `${statusWords(cell)}, ${cell.label.replace('_', ' ')}`;
  const cells = audit.cells.flatMap((cell) => {
    const before = beforeReview(audit, cell);
    return before
      ? [[cellLink(system, cell.id), ` is ${told(cell)}${USER_MARK}. Before the review: ${told(before)}.`]]
      : [];
  });
  const level = levelBeforeReview(audit);
  if (level === undefined) return cells;
  return [...cells, `The level is at least L${audit.level.atLeast}${USER_MARK}. Before the review: L${level}.`];
}

/** Each decision with its reason, first those that have no effect, since they need the user's attention. */
export function userReview(system: System): Block {
  const decisions = system.audit.userReview?.decisions ?? [];
  if (decisions.length === 0) return undefined;
  const idle = decisions.filter(({ state }) => state !== 'applied');
  const rows = distinct([...idle, ...decisions]).map((ruling) => tellDecision(system, ruling));
  return part(system, 'decisions', "The user's review", [
    paragraph([
      `The review file holds ${plural(decisions.length, 'decision')}. They are the user's judgement, not halo's, and `,
      `${USER_MARK} marks what they changed or added. `,
      idle.length > 0 && strong(`${plural(idle.length, 'decision')} could not be applied.`),
    ]),
    list(changes(system)) || paragraph('They change no status, label or level.'),
    grid(['Decision', 'About', "The user's reason", 'Effect'], rows, 'table decisions'),
  ]);
}
