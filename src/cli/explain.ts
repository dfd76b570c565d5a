import type { Command } from 'commander';
import type { Audit } from '../audit/index.ts';
import { CELLS, type CellId, InputError } from '../core/index.ts';
import type { SourceOptions } from '../read/index.ts';
import { ownOutput } from '../sources/index.ts';
import { findReview } from './deliver.ts';
import { withNotes } from './notes.ts';
import { addPartsOption, addScopeOptions, addSourceOptions, parseCell, type ScopeFlags, withScope } from './options.ts';
import { updated } from './render.ts';

type Flags = SourceOptions & ScopeFlags & { parts?: string };

export function addExplain(program: Command): void {
  const command = program
    .command('explain')
    .description("print one cell's routes step by step, or where the nearest partial route ends")
    .argument('<target>', 'a stored audit, a folder, a file, owner/repo, or the URL of a repository, site or paper')
    .argument('<cell>', `${CELLS.join(', ')}; quote an arrow, or leave it out, as in MA`, parseCell);
  addPartsOption(addScopeOptions(addSourceOptions(command))).action(explain);
}

async function explain(target: string, cell: CellId, flags: Flags): Promise<void> {
  const { renderExplanation } = await import('../report/index.ts');
  const result = ownOutput(target) === 'an audit' ? await stored(target, flags) : await fresh(target, flags);
  process.stdout.write(renderExplanation(result, cell));
}

async function fresh(target: string, flags: Flags): Promise<Audit> {
  const { audit } = await import('../read/index.ts');
  return withNotes((listeners) => audit(target, { ...withScope(flags), ...listeners }));
}

/** As `halo render` shows it, with the review that lies beside it. */
async function stored(
  file: string,
  { include, exclude, includeHeading, excludeHeading, catalogue, parts }: Flags,
): Promise<Audit> {
  if (include || exclude || includeHeading || excludeHeading || catalogue || parts) {
    throw new InputError(
      `${file} is a stored audit, so its scope, catalogue and parts are fixed. Name its target to change them.`,
    );
  }
  const audit = await (await import('../read/index.ts')).openAudit(file);
  return updated(audit, await findReview({}, file), {});
}
