import { InputError } from '../../../core/index.ts';
import { type Column, daggers, heading, type Mark, type MarkOptions, markAt, type Row } from '../../../report/index.ts';
import { CHARACTER_MACRO, isKey, tex } from './text.ts';

export interface LatexOptions extends MarkOptions {
  /** Plain text. */
  caption?: string;
  /** The table's `\label`, to which the evidence refers. The default is `tab:halo`. */
  label?: string;
}

export const PREAMBLE = [
  '% Needs \\usepackage[T1]{fontenc} and \\usepackage{amssymb,booktabs}.',
  '% Written by halo table. pdfLaTeX shows letters outside the Latin script as code points.',
  CHARACTER_MACRO,
];

export const SYMBOLS: Record<Mark, string> = {
  '●': '$\\bullet$',
  '○': '$\\circ$',
  '–': '--',
  '✕': '$\\times$',
  '■': '$\\scriptstyle\\blacksquare$',
  '·': '$\\cdot$',
  '…': '$\\cdots$',
  '+': '$+$',
  '?': '?',
};

export function tableLabel({ label = 'tab:halo' }: LatexOptions): string {
  if (isKey(label)) return label;
  throw new InputError(`--label ${label} is no LaTeX label. Use letters, digits and any of : . _ - / +.`);
}

export const raised = (text: string): string => text && `\\textsuperscript{${tex(text)}}`;

export const columnName = (column: Column): string => heading(column).replace('->', '$\\to$');

export function cellMark(row: Row, column: Column, options: MarkOptions): string {
  return SYMBOLS[markAt(row, column, options)] + raised(daggers(row, column));
}

/** What follows a row's name. A citation that is no list of keys is set as text. */
export function citation({ cite }: Row): string {
  if (!cite) return '';
  const keys = cite.split(',').map((key) => key.trim());
  return keys.every(isKey) ? `~\\cite{${keys.join(',')}}` : ` (${tex(cite)})`;
}
