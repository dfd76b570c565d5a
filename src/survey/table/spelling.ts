import { isChannel, type Label } from '../../audit/index.ts';
import { CELLS, type CellId } from '../../core/index.ts';
import { COLUMNS, type Column, heading, impliedLabel, MARKS, type RowStatus, STATUSES } from '../../report/index.ts';

export const DOMAINS = ['wearable', 'physical', 'digital'];
export const KINDS = ['research', 'product'];
export const CHANNEL_LABELS = ['reported', 'insufficient', 'absent'] as const;
export const STEP_LABELS = ['stated', 'not_stated'] as const;

/** A name without its case, spaces and punctuation. An arrow that points left is kept, as it says something else. */
export function letters(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}<←]/gu, '');
}

const CELL_NAMES = new Map<string, CellId>([
  ...CELLS.map((id) => [letters(id), id] as const),
  ...COLUMNS.map((id) => [letters(heading(id)), id] as const),
]);

/** The cell that `S→M`, `s_to_m`, `Rec.` or `laterUse` stands for. */
export function cellNamed(name: string): CellId | undefined {
  return CELL_NAMES.get(letters(name).replace(/^([sma])(?:to|2)([sma])$/, '$1$2'));
}

export function labelsFor(cell: CellId): readonly Label[] {
  return isChannel(cell) ? CHANNEL_LABELS : STEP_LABELS;
}

/** What keyboards and fonts make of the marks. */
const LOOKALIKES: Partial<Record<Label, string[]>> = {
  reported: ['•'],
  insufficient: ['-', '—', '−'],
  absent: ['x', '×', '✗', '✖'],
  stated: ['▪', '◼'],
  not_stated: ['.', '⋅'],
};

/** The label that a word or a mark stands for, if this cell can have it. */
export function labelNamed(cell: CellId, name: string): Label | undefined {
  const mark = name.trim().toLowerCase();
  // `reported?` is a doubt, not a spelling.
  const word = mark.replace(/[\s_-]/g, '');
  return labelsFor(cell).find(
    (label) => word === letters(label) || mark === MARKS[label] || LOOKALIKES[label]?.includes(mark),
  );
}

/** What a cell of a table says: a label, a status, or a status with its label in brackets. */
export function cellSaid(column: Column, word: string): { label: Label | '?'; status?: RowStatus } | undefined {
  if (word === '' || word === '?') return { label: '?' };
  const [, first = word, bracketed] = /^([\w -]+)\((\w+)\)$/.exec(word) ?? [];
  const status = STATUSES.find((each) => letters(each) === first.toLowerCase().replace(/[\s_-]/g, ''));
  const label = status && !bracketed ? impliedLabel(column, status) : labelNamed(column, (status && bracketed) || word);
  return label && { label, status };
}

/** One of the survey's own words in its usual case, or any other word as it was written. */
export function usualCase(word: string, known: string[]): string {
  return known.find((each) => each === word.toLowerCase()) ?? word;
}
