import { type Command, InvalidArgumentError } from 'commander';
import { CELLS, type CellId } from '../core/cells.ts';
import type { SourceOptions } from '../read/options.ts';
import { addSourceOptions } from './options.ts';
import { withProgress } from './terminal.ts';

export function addExplain(program: Command): void {
  const command = program
    .command('explain')
    .description("print one cell's routes step by step, or where the nearest partial route ends")
    .argument('<target>', 'a folder, a file, owner/repo, or the URL of a repository, site or paper')
    .argument('<cell>', `${CELLS.join(', ')}; quote an arrow, or leave it out, as in MA`, parseCell);
  addSourceOptions(command).action(explain);
}

function parseCell(value: string): CellId {
  const letters = (text: string): string => text.toLowerCase().replace(/[-_>→ ]/g, '');
  const cell = CELLS.find((id) => letters(id) === letters(value));
  if (cell) return cell;
  // All that is left of an unquoted `M->A` is `M-`.
  if (/^[SMA]-$/i.test(value)) throw new InvalidArgumentError("The shell took > as a redirection. Quote it: 'M->A'.");
  throw new InvalidArgumentError(`The cells are ${CELLS.join(', ')}.`);
}

async function explain(target: string, cell: CellId, options: SourceOptions): Promise<void> {
  const { audit } = await import('../index.ts');
  const { renderExplanation } = await import('../report/explain.ts');
  const result = await withProgress((onProgress) => audit(target, { ...options, onProgress }));
  process.stdout.write(renderExplanation(result, cell));
}
