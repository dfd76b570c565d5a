import { createHash } from 'node:crypto';
import type { Audit } from '../../audit/schema.ts';
import type { CellId } from '../../core/cells.ts';
import { oneLine } from '../text.ts';
import { USER_MARK } from '../user-review.ts';
import { code, list } from './blocks.ts';
import { links } from './cite.ts';
import { address, cellName, fileStem, type System, systemName } from './system.ts';
import { type Content, dataBlock, type Html, html } from './template.ts';

type Decision = NonNullable<Audit['userReview']>['decisions'][number];
type Subject = { cell: CellId; evidence: string; quotes: string[] } | { store: string };

const VERDICT = { accept: 'Accepted', reject: 'Rejected', add: 'Added', 'not-memory': 'Not memory' };

/** Where the script puts the buttons that decide on a piece of evidence or a store. */
export function decide(subject: Subject): Html {
  return html`<div class="decide scripted" data-subject="${JSON.stringify(subject)}"></div>`;
}

export function tellDecision(
  system: System,
  { verdict, reason, cell, evidence, store, state, removed }: Decision,
): Html {
  const taken = removed.flatMap(({ anchors }) => anchors.slice(-1));
  return html`<b>${VERDICT[verdict]}${USER_MARK}</b>
    ${state === 'gone' && html`<span class="tag">evidence gone: no effect</span>`}
    ${cell && html`<a href="#${address(system, cell)}">${cellName(cell)}</a>`}
    ${[store, evidence].map((id) => id && code(id))} <q>${oneLine(reason)}</q> ${links(system.audit, taken)}`;
}

/** The decisions that the audit was made with, first those that need a second look. */
export function decisions(system: System): Content {
  const all = system.audit.userReview?.decisions ?? [];
  const ordered = all.toSorted((a, b) => Number(b.state === 'gone') - Number(a.state === 'gone'));
  return list(ordered.map((decision) => tellDecision(system, decision)));
}

/** A decision as the review file has it. */
function asWritten({ cells }: Audit, decision: Decision): object {
  const { verdict, reason, cell, evidence, store, removed } = decision;
  if (verdict === 'not-memory') return { verdict, store, reason };
  const found = cells.find(({ id }) => id === cell)?.evidence.find(({ id }) => id === evidence);
  const anchors = (found ?? removed[0])?.anchors;
  if (verdict !== 'add') return { verdict, cell, evidence, reason, quotes: anchors?.map(({ quote }) => quote) };
  return {
    verdict,
    cell,
    reason,
    anchors: anchors?.map(({ path, quote, source, startLine }) => ({ path, quote, source, startLine })),
  };
}

/** What the script needs to write this system's review file. */
export function reviewData({ audit }: System): Html {
  // With no revision in it, so that decisions not yet exported outlast a rerun.
  const identity = JSON.stringify([fileStem(audit), audit.sources.map(({ location }) => location)]);
  return dataBlock('review', {
    name: systemName(audit),
    file: `${fileStem(audit)}.review.json`,
    storage: `halo-review:${createHash('sha256').update(identity).digest('hex')}`,
    decisions: (audit.userReview?.decisions ?? []).map((decision) => asWritten(audit, decision)),
  });
}
