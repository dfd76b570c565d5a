import { posix, win32 } from 'node:path';
import { InputError } from '../core/index.ts';

/** Brings the paths of `--include` to the form `a/b`. An empty result keeps everything. */
export function checkIncludes(given: string[]): string[] {
  const paths = given.map((path) => checkPath(path, '--include'));
  return paths.includes('.') ? [] : [...new Set(paths)];
}

export function checkPath(path: string, option: string): string {
  const clean = posix.normalize(path.replaceAll('\\', '/')).replace(/\/$/, '');
  if (win32.isAbsolute(path) || isWithin(clean, '..')) {
    throw new InputError(`${option} ${path} is not inside the target. Give a path relative to the target.`);
  }
  return clean;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** The folders above a path, outermost first: `a` and `a/b` for `a/b/c`. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}
