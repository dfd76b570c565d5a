import type { Audit } from '../audit/index.ts';
import { digest } from '../core/index.ts';
import { type MarkOptions, renderSurveyHtml, withoutFarLinks } from '../report/index.ts';
import type { Case, Variant } from './cases.ts';
import { describedAs } from './inputs.ts';
import type { Store } from './store.ts';
import { renderCounts, renderTable, rowOf } from './table/index.ts';
import { sortRows } from './table/order.ts';

/**
 * Writes the tables and the page from every result in the folder, whichever run or shard made it. Returns the ids of
 * the variants that have none yet.
 */
export function publish(cases: Case[], store: Store, options: MarkOptions): string[] {
  const all = cases.flatMap((work) => work.variants.map((variant) => ({ work, variant })));
  const state = (): string => digest(all.map(({ variant }) => store.receipt(variant.id)));
  for (;;) {
    const before = state();
    const results = all.map(({ work, variant }) => resultOf(work, variant, store));
    const audits = results.filter((audit) => audit !== undefined);
    const byRow = new Map(audits.map((audit) => [rowOf(audit), withoutFarLinks(audit, store.folder)]));
    const rows = sortRows([...byRow.keys()]);
    // The page comes first, as it shows the next run whose the tables are.
    store.write('index.html', renderSurveyHtml(rows.flatMap((row) => byRow.get(row) ?? [])));
    store.write('table.md', renderTable(rows, 'md', options));
    store.write('table.csv', renderTable(rows, 'csv', options));
    store.write('counts.json', renderCounts(rows));
    // Another shard may have finished meanwhile, and this one would have written over its fuller table.
    if (state() === before) return all.filter((_, at) => !results[at]).map(({ variant }) => variant.id);
  }
}

function resultOf(work: Case, variant: Variant, store: Store): Audit | undefined {
  const receipt = store.receipt(variant.id);
  if (receipt?.failure !== undefined) return unaudited(work, variant, `Failed: ${receipt.failure}`);
  const audit = receipt && store.audit(variant.id, receipt);
  if (!audit || receipt.described === describedAs(work, variant)) return audit;
  const note = `The case has changed since this audit. ${audit.system.variant?.note ?? ''}`.trim();
  return { ...audit, system: { ...audit.system, variant: { ...audit.system.variant, id: variant.id, note } } };
}

/** With no cells, which reporters show as `?`. It is never stored. */
function unaudited({ system }: Case, { scope: _, ...named }: Variant, note: string): Audit {
  const share = { analysedBytes: 0, missedBytes: 0, partial: true };
  return {
    schemaVersion: 1,
    system: { ...system, variant: { ...named, note } },
    sources: [],
    cells: [],
    mismatches: [],
    level: { atLeast: 0, conditions: [] },
    headlines: [],
    entries: [],
    inputs: [],
    models: [],
    stores: [],
    actions: [],
    leads: [],
    coverage: { analysed: [], skipped: [], code: share, prose: share, dropped: { routes: 0, claims: 0, anchors: 0 } },
  };
}
