import { isChannel, isPositive } from '../../audit/index.ts';
import { append } from '../../core/index.ts';
import { COLUMNS, type Column, type Row } from '../../report/index.ts';

interface Counts {
  works: number;
  channels: Record<string, { reported: number; insufficient: number; absent: number }>;
  steps: Record<string, number>;
  'A->M with outcome': number;
}

const holds = (variants: Row[], column: Column): boolean =>
  variants.some(({ labels: { [column]: label } }) => label !== '?' && isPositive(label));

/** Counts works, not rows: a cell is positive if it is in any variant, and absent only if it is in all. */
export function countRows(rows: Row[]): Counts {
  const works = new Map<string, Row[]>();
  for (const row of rows) append(works, row.system, row);
  const count = (test: (variants: Row[]) => boolean): number => [...works.values()].filter(test).length;
  const counts: Counts = {
    works: works.size,
    channels: {},
    steps: {},
    'A->M with outcome': count((variants) => holds(variants, 'A->M') && holds(variants, 'outcome')),
  };
  for (const column of COLUMNS) {
    const reported = count((variants) => holds(variants, column));
    const absent = count((variants) => variants.every(({ labels }) => labels[column] === 'absent'));
    if (isChannel(column)) counts.channels[column] = { reported, insufficient: works.size - reported - absent, absent };
    else counts.steps[column] = reported;
  }
  return counts;
}
