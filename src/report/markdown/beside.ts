import type { Audit } from '../../audit/schema.ts';
import { accountsOf, groundsOf, verdictsOf } from '../beside.ts';
import { tellObserved } from '../observed.ts';
import { capitalise, series } from '../text.ts';
import { MEANING } from '../wording.ts';
import { blocks, bullets, code, fields, table, text } from './syntax.ts';

/** A part of the summary for each rung that the audit has. */
export function besideSections(audit: Audit): string {
  const sections = accountsOf(audit).map(({ title, about, lists, notes }, at) => {
    const rows = audit.cells
      .filter((cell) => verdictsOf(cell)[at]?.holds)
      .flatMap((cell) => (groundsOf(audit, cell)[at]?.lines ?? []).map((line) => [code(cell.id), text(line)]));
    return blocks(
      `### ${title}`,
      `${text(about)}.`,
      bullets(lists.map((list) => `**${capitalise(list.title)}.** ${series(list.cells.map(code))}`)),
      rows.length > 0 && table(['Cell', 'Rests on'], rows),
      text(notes.join(' ')),
    );
  });
  return blocks(...sections);
}

/** The ledger's entries for what a trace shows and no route explains. */
export function observedOnly(audit: Audit): string[] {
  return audit.cells
    .filter(({ observed, status }) => observed && status !== 'wired')
    .map(({ id }) =>
      blocks(
        `### ${code(id)}: ${MEANING[id]}`,
        fields([
          ['Architectural status', 'observed, implementation uninspected'],
          ['Possible or observed result', tellObserved(audit, [id], code) ?? ''],
          ['Gap/limit', 'no route was traced in code, so there is no route record'],
        ]),
      ),
    );
}
