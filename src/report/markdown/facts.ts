import type { Anchor, Audit, CitedFact } from '../../audit/index.ts';
import { code, sentence } from '../document/markdown.ts';
import { distinct, shorten } from '../text.ts';
import { link } from './cite.ts';

type Kind = CitedFact['is'];

/** The kinds whose note says little without the code beside it. */
const QUOTED: Kind[] = ['condition', 'check', 'reject', 'return', 'loop', 'recover'];

export function factsOf(owner: { facts?: CitedFact[] } | undefined, ...kinds: Kind[]): CitedFact[] {
  return (owner?.facts ?? []).filter(({ is }) => kinds.includes(is));
}

/** A test of a value's type or presence, or of how the program was started, says nothing of its content. Nor does a fork that it passes. */
const PLUMBING =
  /isinstance|typeof|instanceof|getattr|hasattr|is (not )?None|[!=]=+ ?(null|nil|undefined)|\.length\b|__name__|\berr\b|exit_?code/i;

export const telling = (facts: CitedFact[]): CitedFact[] =>
  facts.filter(({ anchor }) => !PLUMBING.test(anchor.quote) && !anchor.note?.startsWith('this path is'));

function inline({ quote }: Anchor): string {
  return code(shorten(quote.replace(/\s+/g, ' ').trim(), 110));
}

/** A fact as a clause, with its code and its lines. */
export function tellFact(audit: Audit, { is, anchor }: CitedFact): string {
  const note = anchor.note ?? '';
  const at = `(${link(audit, anchor)})`;
  if (/(no value|truthy)$/.test(note)) return `${sentence(note)} ${at}`;
  if (note.includes('this test'))
    return `${note
      .split(' this test ')
      .map(sentence)
      .join(` the test in ${inline(anchor)} `)} ${at}`;
  if (QUOTED.includes(is) || (is === 'select' && !/^the query|is given/.test(note)))
    return `${sentence(note)}: ${inline(anchor)} ${at}`;
  return `${sentence(note)}${anchor.symbol && is !== 'delegate' ? ` in ${code(anchor.symbol)}` : ''} ${at}`;
}

export function tellFacts(audit: Audit, facts: CitedFact[], between = '; '): string {
  return distinct(facts.map((fact) => tellFact(audit, fact))).join(between);
}
