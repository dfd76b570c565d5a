import type { Audit, Cell, Dispute, Judgement } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { cellMark, DAGGER } from '../panel.ts';
import { distinct, series } from '../text.ts';
import { cellUserMark } from '../user-marks.ts';
import { links } from './cite.ts';
import { code, text } from './syntax.ts';

/** A cell's id, marked where its status or label rests on models or on the user. */
export function cellName(audit: Audit, cell: Cell): string {
  return code(cell.id) + cellMark(audit, cell) + cellUserMark(audit, cell);
}

/** Such as "found by model review `m#1`†". */
export function credit(verb: string, by: string[]): string {
  return `${verb} by model review ${series(by.map(code))}${DAGGER}`;
}

/** The same as a sentence that follows another, or nothing for what halo found itself. */
export function creditAfter(verb: string, by: string[] | undefined): string {
  return by ? ` ${credit(verb, by)}.` : '';
}

export function tellDispute(audit: Audit, { by, reason, anchors }: Dispute): string {
  return `${credit('disputed', [by])}: “${text(reason)}” (${links(audit, anchors)})`;
}

/** What code established, then the disputes of these routes or sentences in these cells. */
export function withDisputes(audit: Audit, established: string, cells: CellId[], ids: string[]): string {
  const disputes = audit.cells
    .flatMap((cell) => (cells.includes(cell.id) && cell.disputes) || [])
    .filter(({ evidence }) => ids.includes(evidence));
  return [established, ...distinct(disputes.map((dispute) => tellDispute(audit, dispute)))].join('; ');
}

/** A field of a record that goes by these ids: what code established, if anything, then what models judged. */
export function judged(audit: Audit, ids: string[], field: Judgement['field'], established?: string): string {
  const judgements = (audit.panel?.judgements ?? [])
    .filter((judgement) => judgement.field === field && ids.includes(judgement.record))
    .map(({ by, text: words, anchors }) => `${credit('judged', [by])}: “${text(words)}” (${links(audit, anchors)})`);
  return [...(established ? [established] : []), ...distinct(judgements)].join('; ') || 'uninspected';
}
