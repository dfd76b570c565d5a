/** Times a stage for `npm run bench`, which listens for these measures. It does nothing otherwise. */
export function timed<Result>(stage: string, work: () => Result): Result {
  if (!process.env.HALO_BENCH) return work();
  const start = performance.now();
  const end = (): void => void performance.measure(stage, { start });
  const result = work();
  if (result instanceof Promise) result.then(end, end);
  else end();
  return result;
}

export type Measure = [stage: string, duration: number];

/** The benchmark listens in the main thread, so a worker hands its measures over. */
export function takeMeasures(): Measure[] {
  if (!process.env.HALO_BENCH) return [];
  const measures = performance.getEntriesByType('measure').map(({ name, duration }): Measure => [name, duration]);
  performance.clearMeasures();
  return measures;
}

export function addMeasures(measures: Measure[]): void {
  for (const [stage, duration] of measures) performance.measure(stage, { start: performance.now(), duration });
}
