import { type Anchor, type Audit, type Ruling, routesOf } from '../../audit/index.ts';
import { type CellId, digest } from '../../core/index.ts';
import { dataBlock, html } from '../document/html.ts';
import type { Html } from '../document/tree.ts';
import { fileStem, type System } from '../sections/system.ts';
import { distinct } from '../text.ts';

type Subject = { cell: CellId } | (({ cell: CellId; evidence: string } | { store: string }) & { quotes: string[] });

export function quotesOf(anchors: Anchor[]): string[] {
  return anchors.map(({ quote }) => quote);
}

export function storeQuotes({ writers, readers }: Audit['stores'][number]): string[] {
  return distinct(quotesOf([...writers, ...readers]));
}

/** Where the script puts the buttons that decide on a cell, a piece of evidence or a store. */
export function decide(subject: Subject): Html {
  return html`<div class="decide scripted" data-subject="${JSON.stringify(subject)}"></div>`;
}

/** A decision as the review file has it. One that was applied gets the present id and quotes of its evidence. */
function asWritten({ cells, stores }: Audit, ruling: Ruling): object | undefined {
  const { verdict, reason, cell, evidence, store, written, removed } = ruling;
  if (written) return written;
  if (verdict === 'not-memory') {
    const named = stores.find(({ id }) => id === store);
    return { verdict, store, reason, quotes: named && storeQuotes(named) };
  }
  if (evidence === undefined) return { verdict, cell, reason };
  const found = removed[0] ?? cells.find(({ id }) => id === cell)?.evidence.find(({ id }) => id === evidence);
  if (verdict !== 'add') return { verdict, cell, evidence, reason, quotes: found && quotesOf(found.anchors) };
  const anchors = found?.anchors.map(({ path, quote, source, startLine }) => ({ path, quote, source, startLine }));
  return found && { verdict, cell, reason, anchors, ...('reportsRun' in found && { reportsRun: found.reportsRun }) };
}

/** What the script needs to write this system's review file. */
export function reviewData({ audit }: System): Html {
  // With no revision in it, so that decisions not yet exported outlast a rerun.
  const identity = [fileStem(audit), audit.sources.map(({ location }) => location)];
  const decisions = (audit.userReview?.decisions ?? []).map((ruling) => asWritten(audit, ruling));
  return dataBlock('review', {
    file: `${fileStem(audit)}.review.json`,
    storage: `halo-review:${digest(identity)}`,
    routes: audit.cells.flatMap((cell) =>
      routesOf(cell).map(({ id, from, to }) => ({ cell: cell.id, evidence: id, ends: [from, to] })),
    ),
    edition: digest(decisions),
    decisions: decisions.filter(Boolean),
  });
}
