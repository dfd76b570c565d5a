const pending: (() => unknown)[] = [];

/**
 * Leaves work for the end of the current test file. A helper cannot use `afterAll` for that: test files share their
 * modules, so its hook would join only the first file that imports it.
 */
export function afterFile(work: () => unknown): void {
  pending.push(work);
}

/** Does all of the work, the latest first, and then throws the first failure. */
export async function finishFile(): Promise<void> {
  const failures: unknown[] = [];
  for (const work of pending.splice(0).reverse()) {
    try {
      await work();
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
