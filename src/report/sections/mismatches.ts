import type { Mismatch } from '../../audit/index.ts';
import {
  type Block,
  code,
  figure,
  type Inline,
  list,
  listed,
  note,
  paragraph,
  phrase,
  quote,
  topic,
} from '../document/tree.ts';
import { mismatchMarks, tellRemoved } from '../marks.ts';
import { capitalise } from '../text.ts';
import { groupMismatches, MISMATCH_TITLE } from '../wording.ts';
import { cited, links, type Say, saying } from './cite.ts';
import { cellLink, part, type System } from './system.ts';
import { unmarkedStart } from './unmarked.ts';

const MAX_LISTED = 5;

/** The kinds that share one sentence, where a long list cannot be folded away. */
const SHARED: Partial<Record<Mismatch['kind'], { opening: string; max?: number }>> = {
  'wired-undocumented': { opening: 'No sentence was found for ' },
  'written-never-read': { opening: 'No traced code reads ', max: 3 },
};

function tell(system: System, mismatch: Mismatch, say: Say): Inline {
  const { audit } = system;
  const { kind, cells, subject = '', anchors } = mismatch;
  const ids = [listed(cells.map((id) => cellLink(system, id))), mismatchMarks(audit, mismatch)];
  const at = (words: Inline): Inline => cited(audit, words, anchors.slice(0, 1));
  const first = kind === 'denied-but-wired' || kind === 'claimed-not-wired' ? anchors[0] : undefined;
  const said = first && at(figure(() => unmarkedStart(first), say(first)));
  const told: Record<Mismatch['kind'], Inline> = {
    'denied-but-wired': phrase`${said} denies ${ids}, yet a route lands at ${links(audit, anchors.slice(0, 2).slice(-1))}.`,
    'headline-without-route': phrase`${at(quote(subject))} would need ${ids}, for which no route was traced.`,
    'claimed-not-wired': phrase`${ids}: ${said}.`,
    'written-never-read': at(code(subject)),
    'off-by-default': phrase`${at(code(subject))} must be turned on for a route of ${ids}.`,
    'wired-undocumented': at(ids),
  };
  return told[kind];
}

function kindList(kind: Mismatch['kind'], told: Inline[]): Block {
  const shared = SHARED[kind];
  if (!shared) return list(told, { most: kind === 'claimed-not-wired' ? undefined : MAX_LISTED });
  const lines = told.map((one) => [shared.opening, one, '.']);
  return figure(() => list(lines, { most: MAX_LISTED }), paragraph([shared.opening, listed(told, shared.max), '.']));
}

export function mismatches(system: System, say: Say = saying): Block {
  const kinds = groupMismatches(system.audit).map(([kind, group]) => {
    const told = group.map((one) => tell(system, one, say));
    return topic(capitalise(MISMATCH_TITLE[kind]), kindList(kind, told));
  });
  const removed = tellRemoved(system.audit);
  return part(
    system,
    'mismatches',
    'Mismatches',
    kinds.length > 0 ? kinds : note('None found.'),
    removed && note(removed),
  );
}
