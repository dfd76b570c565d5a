import type { Command } from 'commander';
import type { CellId } from '../core/index.ts';
import type { InitOptions } from '../run/index.ts';
import { addPartsOption, collect, parseCell, parseCount } from './options.ts';
import { printable, withProgress } from './terminal.ts';

export function addRunInit(run: Command): void {
  const command = run
    .command('init')
    .description('write a case with proposed cuts, for one memory or for the best wired routes; it runs nothing')
    .argument('<repo>', 'the folder of the system')
    .option('-o, --out <folder>', 'write the case here (default: cases/<name>)')
    .option('--include <path>', 'read only this folder or file (repeatable)', collect)
    .option('--store <name>', 'cut this one memory, so that what is read from it reaches no model')
    .option('--cell <cell>', "cut only this cell, such as 'M->A' (repeatable)", collectCell)
    .option(
      '--max-reads <count>',
      "without --store, read the patched code this often in each cell's search (default: by the system's size)",
      parseCount,
    )
    .option('--no-cache', 'neither use nor keep parsed code');
  addPartsOption(command).action(init);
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
