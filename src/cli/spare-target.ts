import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError, isInside, realPath } from '../core/index.ts';
import { folderOf, formatOf, ownOutput } from '../sources/index.ts';

/** The folder from which a target is read, if it is on this machine. A LaTeX file brings those that it inputs. */
function rootOf(target: string): string | undefined {
  const path = target.startsWith('file:') ? folderOf(target) : resolve(target);
  if (path === undefined || !existsSync(path)) return undefined;
  return /\.tex$/i.test(path) ? dirname(realPath(path)) : realPath(path);
}

function passesThrough(path: string, root: string): boolean {
  const folder = dirname(path);
  return folder !== path && (isInside(realPath(folder), root) || passesThrough(folder, root));
}

/** Refuses an output that would replace a file of the target that halo did not write, or follow its link elsewhere. */
export function checkSpares(file: string, target: string): void {
  const root = rootOf(target);
  if (root === undefined) return;
  const refusal = (cause: string): InputError =>
    new InputError(`Cannot write ${file}: ${cause}. Give --out another name.`);
  const destination = realPath(resolve(file));
  if (!isInside(destination, root)) {
    if (passesThrough(resolve(file), root)) throw refusal('a link leads from there out of the target');
    return;
  }
  // Only a link that leads nowhere is still a link here.
  const stats = lstatSync(destination, { throwIfNoEntry: false });
  if (!stats || ownOutput(destination)) return;
  // `mktemp` makes an empty file to be filled, but an empty `__init__.py` is part of the program.
  const isBlank = stats.isFile() && stats.size === 0 && formatOf(basename(destination)).kind !== 'code';
  if (!isBlank) throw refusal('it belongs to the target, and halo did not write it');
}
