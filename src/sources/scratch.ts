import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError, SIGNALS } from '../core/index.ts';

/** Lends a temporary folder, and removes it however the work or the process ends. */
export async function withScratch<T>(work: (folder: string, signal: AbortSignal) => Promise<T>): Promise<T> {
  const folder = makeFolder();
  const controller = new AbortController();
  const remove = (): void => {
    controller.abort();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const release = (): void => {
    process.off('exit', remove);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    remove();
    release();
    // Listening took away the signal's default effect. Give it back, unless the host handles the signal.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(folder, controller.signal);
  } finally {
    remove();
    // A signal that came during synchronous work waits for the loop's next poll, and two turns always span one.
    await setImmediate();
    await setImmediate();
    release();
  }
}

function makeFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'halo-clone-')));
  } catch {
    throw new InputError(`Cannot make a folder in ${tmpdir()}. Set TMPDIR to a folder that you can write to.`);
  }
}
