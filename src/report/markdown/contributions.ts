import type { Audit, Cell, Judgement } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { code, inline, text } from '../document/markdown.ts';
import { cellMarks } from '../marks.ts';
import * as cite from '../sections/cite.ts';
import { distinct } from '../text.ts';
import { links } from './cite.ts';

/** A cell's id, marked where its status or label rests on models or on the user. */
export function cellName(audit: Audit, cell: Cell): string {
  return code(cell.id) + cellMarks(audit, cell);
}

/** Such as "found by model review `m#1`†". */
export function credit(verb: string, by: string[]): string {
  return inline(cite.credit(verb, by));
}

/** The same as a sentence that follows another, or nothing for what halo found itself. */
export function creditAfter(verb: string, by: string[] | undefined): string {
  return by ? ` ${credit(verb, by)}.` : '';
}

/** What code established, then the disputes of these routes or sentences in these cells. */
export function withDisputes(audit: Audit, established: string, cells: CellId[], ids: string[]): string {
  const disputes = audit.cells
    .flatMap((cell) => (cells.includes(cell.id) && cell.disputes) || [])
    .filter(({ evidence }) => ids.includes(evidence));
  return [
    established,
    ...distinct(disputes.map((dispute) => inline(cite.tellDispute(audit, dispute, 'disputed')))),
  ].join('; ');
}

/** A field of a record that goes by these ids: what code established, if anything, then what models judged. */
export function judged(audit: Audit, ids: string[], field: Judgement['field'], established?: string): string {
  const judgements = (audit.panel?.judgements ?? [])
    .filter((judgement) => judgement.field === field && ids.includes(judgement.record))
    .map(({ by, text: words, anchors }) => `${credit('judged', [by])}: “${text(words)}” (${links(audit, anchors)})`);
  return [...(established ? [established] : []), ...distinct(judgements)].join('; ') || 'uninspected';
}
