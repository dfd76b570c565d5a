import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../core/errors.ts';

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
    accessSync(dirname(destination), constants.W_OK);
  });
}

/** Writes beside the file and then renames, so that a failure leaves the old file or none. */
export function writeWhole(path: string, text: string): void {
  explained(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (stats && !stats.isFile()) return writeFileSync(path, text);
    const destination = resolved(path);
    const partial = join(dirname(destination), `.halo-${randomUUID()}.tmp`);
    try {
      writeFileSync(partial, text, { flag: 'wx', mode: stats?.mode });
      renameSync(partial, destination);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

function resolved(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

function explained(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`Cannot write ${path}: ${CAUSES[code] ?? code}.`) : error;
  }
}
