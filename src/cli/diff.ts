import { type Command, Option } from 'commander';
import { visible } from '../report/index.ts';

interface DiffFlags {
  format?: 'text' | 'md' | 'json';
  exitCode?: boolean;
}

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('show the memories and cells that changed between two stored audits')
    .argument('<old>', 'the earlier audit, as JSON')
    .argument('<new>', 'the later one')
    .addOption(new Option('-f, --format <format>', 'default: text').choices(['text', 'md', 'json']))
    .option('--exit-code', 'exit 1 if anything changed')
    .action(diff);
}

async function diff(oldFile: string, newFile: string, { format, exitCode }: DiffFlags): Promise<void> {
  const { loadAudit } = await import('../audit/index.ts');
  const { diffAudits, renderDiff } = await import('../report/index.ts');
  const result = diffAudits(await loadAudit(oldFile), await loadAudit(newFile));
  const text = format === 'json' ? `${visible(JSON.stringify(result, null, 2))}\n` : renderDiff(result, format);
  process.stdout.write(text);
  if (exitCode && result.changed) process.exitCode = 1;
}
