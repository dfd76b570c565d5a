/** Paths within a source. They use `/`, and the top folder is the empty string. */
import { posix } from 'node:path';

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function joinPath(...parts: string[]): string {
  const joined = posix.join('.', ...parts).replace(/\/$/, '');
  return joined === '.' ? '' : joined;
}

/** The folders that hold a path, nearest first, ending with the top. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) folders.push(folderOf(folder));
  return folders;
}

/** Gives the one of some paths that a spelling names. */
export type Lookup = (path: string) => string | undefined;

/** Finds a path as macOS and Windows do, whatever its letter case and Unicode normal form. An exact match wins. */
export function looseLookup(paths: Iterable<string>): Lookup {
  const fold = (path: string): string => path.normalize().toLowerCase();
  const exact = new Set(paths);
  const folded = new Map([...exact].map((path) => [fold(path), path]));
  return (path) => (exact.has(path) ? path : folded.get(fold(path)));
}

/** Orders by code unit, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

function sharedStart(one: string[], other: string[]): number {
  const at = one.findIndex((segment, nth) => segment !== other[nth]);
  return at < 0 ? one.length : at;
}

/**
 * The path that ends most like a spelling whose first folders may be unknown. Among equals it is the one nearest to
 * the file `from`, or else the one that is spelt whole. There is none if that still leaves several.
 */
export function byLongestTail(paths: readonly string[], spelling: string, from: string): string | undefined {
  const tail = spelling.split('/').filter((segment) => !/^\.*$/.test(segment));
  const [best, next] = paths
    .filter((path) => baseName(path) === tail.at(-1))
    .map((path) => {
      const segments = path.split('/');
      const shared = sharedStart(segments.toReversed(), tail.toReversed());
      const nearness = sharedStart(segments, from.split('/'));
      return { path, rank: shared * 1e6 + nearness * 1e3 + Number(shared === segments.length) };
    })
    .sort((a, b) => b.rank - a.rank);
  return best?.rank === next?.rank ? undefined : best?.path;
}
