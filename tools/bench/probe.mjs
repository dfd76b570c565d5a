// Loaded into each timed process. At its end it adds one line to the file that HALO_BENCH names.
import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('exit', () => {
    const stages = performance.getEntriesByType('measure').map(({ name, duration }) => [name, duration / 1000]);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    appendFileSync(process.env.HALO_BENCH, `${JSON.stringify({ megabytes, stages })}\n`);
  });
}
