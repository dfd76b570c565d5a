import { type Command, Option } from 'commander';
import type { VerifyOptions } from '../read/index.ts';
import { visible } from '../report/index.ts';
import { addReadingOptions } from './options.ts';
import { withProgress } from './terminal.ts';

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check every quote of a stored audit again; exit 1 if one moved or vanished')
    .argument('<audit.json>', 'what `halo read --format json` wrote')
    .argument('[target...]', "check against these as they are now, in the place of the audit's sources")
    .addOption(new Option('-f, --format <format>', 'default: text').choices(['text', 'json']));
  addReadingOptions(command).action(verify);
}

async function verify(file: string, targets: string[], flags: VerifyOptions & { format?: string }): Promise<void> {
  const audit = await (await import('../read/index.ts')).openAudit(file);
  const { verifyAudit } = await import('../read/index.ts');
  const { renderVerification } = await import('../read/index.ts');
  const result = await withProgress((onProgress) => verifyAudit(audit, targets, { ...flags, onProgress }));
  const asJson = flags.format === 'json';
  process.stdout.write(asJson ? `${visible(JSON.stringify(result, null, 2))}\n` : renderVerification(result));
  if (result.problems.length > 0) process.exitCode = 1;
}
