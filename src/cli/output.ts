import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError, realPath, replaceFile, SIGNALS } from '../core/index.ts';
import { isReviewFile } from '../sources/index.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
};

/** Fails now if `writeWhole` is bound to, so that no long run is wasted. */
export function checkWritable(path: string, inputs: string[]): void {
  if (path === '') throw new InputError('--out needs a file name.');
  explained(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || path.endsWith('/')) throw new InputError(`Cannot write ${path}: it names a folder.`);
    if (stats) accessSync(path, constants.W_OK);
    if (stats && !stats.isFile()) return;
    const destination = resolved(path);
    if (stats && inputs.some((input) => resolved(input) === destination)) {
      throw new InputError(`Cannot write ${path}: it is also an input. Give --out another name.`);
    }
    if (isReviewFile(destination)) {
      throw new InputError(`Cannot write ${path}: it holds your review decisions. Give --out another name.`);
    }
    accessSync(dirname(destination), constants.W_OK);
  });
}

/** Holds back Ctrl-C until the work is done, so that it leaves no file half written. */
async function uninterrupted(work: () => void): Promise<void> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    held = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    // A signal that came meanwhile waits for the loop's next poll, and two turns always span one.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}

/** A failure leaves the old file or none. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const stats = explained(path, () => statSync(path, { throwIfNoEntry: false }));
  // A device or a pipe must be written to, not replaced. That can block, so it stays open to Ctrl-C.
  if (isStream(path)) return explained(path, () => writeFileSync(path, text));
  const destination = explained(path, () => resolved(path));
  // The file's own name may leave no room for a suffix.
  const options = { mode: stats?.mode, draftPrefix: join(dirname(destination), '.halo') };
  await uninterrupted(() => explained(path, () => replaceFile(destination, [text], options)));
}

/** Whether this is a device or a pipe. */
export function isStream(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

function resolved(path: string): string {
  return realPath(resolve(path));
}

function explained<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`Cannot write ${path}: ${CAUSES[code] ?? code}.`) : error;
  }
}
