import { dirname, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Audit, RunOption } from '../audit/index.ts';
import { InputError, realPath } from '../core/index.ts';
import { checkRenderOptions, FORMATS, type Format, REPORTS, type RenderOptions, render } from '../report/index.ts';
import { ownOutput } from '../sources/index.ts';
import type { TraceOptions } from '../trace/index.ts';
import { addCheckOptions, type CheckFlags, failedChecks } from './checks.ts';
import { addMarksOption } from './options.ts';
import { checkWritable, isStream, writeWhole } from './output.ts';
import { checkSpares } from './spare-target.ts';
import { wantsColour, warn } from './terminal.ts';

export interface OutputFlags extends RenderOptions, CheckFlags, TraceOptions, RunOption {
  out?: string;
  /** `false` under `--no-review`. */
  review?: string | false;
}

const ENDINGS: Record<string, Format> = { 'sarif.json': 'sarif', 'parts.json': 'parts', htm: 'html' };

/** The options that `read` and `render` share. `beside` names the file next to which a review is looked for. */
export function addOutputOptions(command: Command, beside: string): Command {
  command
    .addOption(new Option('-f, --format <format>', 'default: a summary in a terminal, else md').choices(FORMATS))
    .addOption(new Option('--report <report>', 'which report md is (default: epistemic)').choices(REPORTS))
    .option('--full', 'put every route, claim and part into md')
    .option('-o, --out <file>', 'write to this file; its extension sets the default format')
    .option('--review <file>', `apply your decisions in this file (default: the review file beside ${beside})`)
    .option('--no-review', 'apply no review file')
    .option('--trace <agent|file>', 'put what this trace shows beside each status')
    .option('--db <file>', "the ledger with that agent's trace (default: $HALO_LEDGER, or ~/.halo/ledger.sqlite)")
    .option('--trace-agent <agent>', 'which agent, where the trace file has several')
    .option('--run <folder>', 'put what this run of `halo run` shows beside each status');
  return addCheckOptions(addMarksOption(command));
}

export function outFile({ out }: OutputFlags): string | undefined {
  return out === '-' ? undefined : out;
}

export async function findReview({ review }: OutputFlags, auditFile?: string): Promise<string | undefined> {
  if (review === '') throw new InputError('--review needs a file name.');
  if (review !== undefined) return review || undefined;
  const beside = auditFile ? (await import('../audit/index.ts')).reviewBeside(auditFile) : undefined;
  // `--format review` may have been written under this name, and holds no decisions.
  return beside && ownOutput(beside) ? undefined : beside;
}

function renderOptions({ format, report, full, marks, out = '' }: OutputFlags): RenderOptions {
  const endsIn = (ending: string): boolean => out.toLowerCase().endsWith(`.${ending}`);
  const [, spelt] = Object.entries(ENDINGS).find(([ending]) => endsIn(ending)) ?? [];
  return { format: format ?? spelt ?? FORMATS.find(endsIn), report, full, marks };
}

/** Fails now if `deliver` is bound to. The output must replace none of the `inputs`, and nothing of the `targets`. */
export function checkOutput(flags: OutputFlags, inputs: (string | undefined)[], targets: string[]): void {
  checkRenderOptions(renderOptions(flags));
  const file = outFile(flags);
  const run = flags.run ? [flags.run, join(flags.run, 'report.json')] : [];
  const named = [...inputs, ...targets, ...run, flags.trace, flags.db ?? process.env.HALO_LEDGER].filter(
    (input) => input !== undefined,
  );
  if (file === undefined) return;
  checkWritable(file, named);
  for (const target of targets) checkSpares(file, target);
}

/** Local links start at the folder of the file, or at the working folder where the output goes to a stream. */
async function renderFor(audit: Audit, flags: OutputFlags): Promise<string> {
  const { placeAudit, withoutFarLinks } = await import('../report/index.ts');
  const file = outFile(flags);
  const folder = file && !isStream(file) ? dirname(realPath(resolve(file))) : '.';
  const options = renderOptions(flags);
  const placed = placeAudit(audit, folder);
  // `halo verify` needs the way to the sources, however far it is.
  return render(options.format === 'json' ? placed : withoutFarLinks(placed, folder), options);
}

/** Writes the audit, and only then judges it, so that a failed job still has its report. */
export async function deliver(audit: Audit, flags: OutputFlags): Promise<void> {
  const file = outFile(flags);
  if (file) await writeWhole(file, await renderFor(audit, flags));
  if (process.stdout.isTTY && (file || !(flags.format || flags.report || flags.full || flags.out))) {
    const { renderSummary } = await import('../report/index.ts');
    process.stdout.write(renderSummary(audit, { colour: wantsColour() }).replace(/\n?$/, '\n'));
  } else {
    if (!file) process.stdout.write(await renderFor(audit, flags));
    for (const note of (await import('../report/index.ts')).projectNotes(audit)) warn(note);
  }

  if (audit.run) {
    // Some formats, such as a row, have no place for these.
    const { otherRevision, unknownRoutes } = await import('../report/index.ts');
    for (const warning of [otherRevision(audit), unknownRoutes(audit)]) if (warning) warn(warning);
  }
  for (const failure of failedChecks(audit, flags)) {
    warn(failure);
    process.exitCode = 1;
  }
}
