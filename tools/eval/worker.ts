import { type Audit, type AuditOptions, InputError, openAuditor } from '../../src/index.ts';
import type { Run } from './run.ts';

const [folder = '.', json = '{}'] = process.argv.slice(2);
const options = JSON.parse(json) as AuditOptions;
const started = performance.now();
// A wrong key or model is a fault of the whole evaluation, not of this system.
const auditor = await openAuditor(options).catch((error: unknown) => {
  if (error instanceof InputError) return error;
  throw error;
});
const message = auditor instanceof InputError ? { refused: auditor.message } : measure(await auditor.audit(folder));
process.send?.(message, () => process.disconnect());

function measure({ cells, mismatches, panel }: Audit): Run {
  const run = {
    cells,
    mismatches,
    seconds: (performance.now() - started) / 1000,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
  };
  if (!panel) return run;
  const { input, output, cacheRead, cacheWrite } = panel.usage;
  const failures = panel.reviews.flatMap(({ failure }) => failure ?? []);
  const droppedQuotes = panel.reviews.reduce((sum, { dropped }) => sum + dropped.quotes, 0);
  const tokens = input + output + cacheRead + cacheWrite;
  return { ...run, reviews: { done: panel.reviews.length - failures.length, failures, droppedQuotes, tokens } };
}
