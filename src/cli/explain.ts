import type { Command } from 'commander';
import { CELLS, type CellId } from '../core/cells.ts';
import type { SourceOptions } from '../read/options.ts';
import { addScopeOptions, addSourceOptions, parseCell, type ScopeFlags, withScope } from './options.ts';
import { withProgress } from './terminal.ts';

export function addExplain(program: Command): void {
  const command = program
    .command('explain')
    .description("print one cell's routes step by step, or where the nearest partial route ends")
    .argument('<target>', 'a folder, a file, owner/repo, or the URL of a repository, site or paper')
    .argument('<cell>', `${CELLS.join(', ')}; quote an arrow, or leave it out, as in MA`, parseCell);
  addScopeOptions(addSourceOptions(command)).action(explain);
}

async function explain(target: string, cell: CellId, options: SourceOptions & ScopeFlags): Promise<void> {
  const { audit } = await import('../read/index.ts');
  const { renderExplanation } = await import('../report/explain.ts');
  const result = await withProgress((onProgress) => audit(target, { ...withScope(options), onProgress }));
  process.stdout.write(renderExplanation(result, cell));
}
