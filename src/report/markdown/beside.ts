import type { Audit } from '../../audit/index.ts';
import { accountsOf, type Verdict, verdictWords } from '../beside.ts';
import { layersOf } from '../layers.ts';
import { tellObserved } from '../observed.ts';
import { capitalise, series } from '../text.ts';
import { MEANING } from '../wording.ts';
import { blocks, bullets, code, fields, table, text } from './syntax.ts';

export function besideWarnings(audit: Audit): string {
  return blocks(...accountsOf(audit).map(({ warning }) => warning && `**${text(warning)}**`));
}

export function layersTable(audit: Audit): string | undefined {
  const layers = layersOf(audit);
  if (!layers) return undefined;
  const tell = (verdict: Verdict): string => (verdict.holds ? `● **${verdictWords(verdict)}**` : verdictWords(verdict));
  return table(
    ['Cell', ...layers.headings],
    layers.rows.map(({ cell, verdicts }) => [code(cell.id), ...verdicts.map(tell)]),
  );
}

/** A part of the summary for each rung that the audit has. */
export function besideSections(audit: Audit): string {
  const sections = accountsOf(audit).map(({ title, about, lists, notes, rung }) => {
    const rows = audit.cells
      .filter((cell) => rung.isGrounded(audit, cell))
      .flatMap((cell) => rung.grounds(audit, cell).map((line) => [code(cell.id), text(line)]));
    return blocks(
      `### ${title}`,
      `${text(about)}.`,
      bullets(lists.map((list) => `**${text(capitalise(list.title))}.** ${series(list.cells.map(code))}`)),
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
