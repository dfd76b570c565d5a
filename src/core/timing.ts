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
