import type { Command } from 'commander';
import type { CellId } from '../core/index.ts';
import type { InitOptions } from '../run/index.ts';
import { collect, parseCell, parseCount } from './options.ts';
import { printable, withProgress } from './terminal.ts';

export function addRunInit(run: Command): void {
  run
    .command('init')
    .description('write a case with a proposed cut for each wired route; it runs nothing')
    .argument('<repo>', 'the folder of the system')
    .option('-o, --out <folder>', 'write the case here (default: cases/<name>)')
    .option('--include <path>', 'read only this folder or file (repeatable)', collect)
    .option('--cell <cell>', "cut only this cell, such as 'M->A' (repeatable)", collectCell)
    .option('--max-reads <count>', 'read the patched code at most this often for each cell (default: 40)', parseCount)
    .option('--no-cache', 'neither use nor keep parsed code')
    .action(init);
}

function collectCell(value: string, earlier: CellId[] = []): CellId[] {
  return [...earlier, parseCell(value)];
}

async function init(repo: string, flags: InitOptions & { cell?: CellId[] }, { parent }: Command): Promise<void> {
  // `run` has an --out too, and takes it wherever it stands.
  const out = parent?.getOptionValueSource('out') === 'cli' ? parent.getOptionValue('out') : flags.out;
  const { initCase } = await import('../run/index.ts');
  const result = await withProgress((onProgress) => initCase(repo, { ...flags, out, cells: flags.cell, onProgress }));
  process.stdout.write(`${result.summary.map(printable).join('\n')}\n`);
}
