import { squeeze } from './located.ts';
import type { Block, Located } from './types.ts';

/** The cells below the first row, which gives the heads. */
export function tableBlocks([head = [], ...rows]: Located[][]): Block[] {
  const columns = head.map((cell) => squeeze(cell.text));
  return rows.flatMap((cells) => {
    const row = squeeze(cells[0]?.text ?? '');
    return cells.map(
      (content, at): Block => ({ kind: 'table-cell', content, table: { row, column: columns[at] ?? '', columns } }),
    );
  });
}
