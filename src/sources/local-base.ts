import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInside, realPath } from '../core/index.ts';

const home = (): string => realPath(homedir());

/**
 * The link base of a folder on this machine: the way to it from another, such as `../app/`. Where that way would lead
 * in through the home folder, and so spell the user's name, it starts at `~/` instead.
 */
export function localBase(folder: string, from = process.cwd()): string {
  const isBehindHome = isInside(folder, home()) && !isInside(from, home());
  const way = relative(isBehindHome ? home() : from, folder);
  // No way leads to another drive of Windows.
  if (isAbsolute(way)) return '';
  const steps = way.split(sep).filter(Boolean).map(encodeURIComponent);
  const start = isBehindHome ? ['~'] : steps[0] === '..' ? [] : ['.'];
  return `${[...start, ...steps].join('/')}/`;
}

/** The folder that a link base stands for, if it is on this machine. An audit may also give it as a `file:` URL. */
export function folderOf(linkBase: string, from = process.cwd()): string | undefined {
  try {
    if (linkBase.startsWith('file:')) return resolve(fileURLToPath(linkBase));
    const path = decodeURIComponent(linkBase);
    if (path.startsWith('~/')) return resolve(join(home(), path.slice(2)));
    return /^\.\.?\//.test(path) ? resolve(from, path) : undefined;
  } catch {
    // The audit was made on another kind of system.
    return undefined;
  }
}
