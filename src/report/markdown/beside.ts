import type { Audit } from '../../audit/index.ts';
import { accountsOf } from '../beside.ts';
import { blocks, code, fields, text } from '../document/markdown.ts';
import { tellObserved } from '../observed.ts';
import { MEANING } from '../wording.ts';

export function besideWarnings(audit: Audit): string {
  return blocks(...accountsOf(audit).map(({ warning }) => warning && `**${text(warning)}**`));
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
