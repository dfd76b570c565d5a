import { audit } from '../../src/index.ts';
import type { Run } from './run.ts';

const [folder = '.', ...include] = process.argv.slice(2);
const started = performance.now();
const { cells } = await audit([folder], { include });
const run: Run = {
  cells,
  seconds: (performance.now() - started) / 1000,
  peakMegabytes: process.resourceUsage().maxRSS / 1024,
};
process.send?.(run, () => process.disconnect());
