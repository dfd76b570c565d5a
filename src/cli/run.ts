import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { SIGNALS } from '../core/index.ts';
import type { RunOptions } from '../run/index.ts';
import { collect, parseCount } from './options.ts';
import { addRunInit } from './run-init.ts';
import { printable, warn, withProgress } from './terminal.ts';

interface Flags extends RunOptions {
  out: string;
  format?: 'md' | 'json' | 'html';
}

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('cut a channel of a system, and test whether its output changes')
    .argument('<case>', 'a folder that holds run.yaml, or that file')
    .option('--name <name>', 'name the run, or resume it (default: a hash of the case and the system)')
    .option('-o, --out <folder>', 'write <case>/<name>/ here', 'runs')
    .addOption(new Option('-f, --format <format>', 'print the whole report').choices(['md', 'json', 'html']))
    .option('-j, --jobs <n>', 'plays at a time (default: one for each core, and at least 2)', parseCount)
    .option('--samples <n>', 'plays of each input in each arm', parseCount)
    .option('--max-tokens <n>', 'stop once the model and the judge have used this many', parseCount)
    .option('--replay', 'use stored replies only, with no model and no key')
    .option('--allow <what>', 'let the case have a variable, an address, a path or `network` (repeatable)', collect)
    .option('--no-sandbox', 'run the system with your own rights')
    .action(run);
  addRunInit(command);
}

async function run(path: string, { format, ...options }: Flags): Promise<void> {
  const { runCase } = await import('../run/index.ts');
  const { renderRun } = await import('../run/index.ts');
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = (name: NodeJS.Signals): void => interruption.abort(name);
  for (const name of SIGNALS) process.on(name, interrupt);
  const report = await withProgress((onProgress) => runCase(path, { ...options, signal, onProgress })).finally(() => {
    for (const name of SIGNALS) process.off(name, interrupt);
  });
  const folder = join(options.out, report.case, report.name);
  if (signal.aborted) {
    warn(`Interrupted. What had finished is in ${folder}, and the same command resumes it.`);
    // A shell stops a loop only if its child died of the signal.
    process.kill(process.pid, signal.reason);
    return;
  }
  process.stdout.write(renderRun(report, format ?? 'text'));
  if (!format) process.stdout.write(`\nSee ${printable(join(folder, 'report.html'))}.\n`);
  if (report.stopped) warn(`${report.stopped} The same command resumes the run.`);
  if (report.tests.every(({ inputs }) => inputs === 0)) {
    warn(`No pair could be judged. ${report.failures[0]?.cause ?? ''}`.trim());
    process.exitCode = 1;
  }
}
