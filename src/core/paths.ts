import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** Whether the path is the folder or lies in it. */
export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** With its links resolved, as far as it exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** A path as a report may show it. An absolute one is cut to what lies below the working folder, or else to its name. */
export function shownPath(path: string): string {
  if (!isAbsolute(path)) return path;
  return isInside(path, process.cwd()) ? relative(process.cwd(), path) || '.' : basename(path);
}
