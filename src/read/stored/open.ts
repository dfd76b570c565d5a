import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Audit, loadAudit } from '../../audit/index.ts';
import { realPath } from '../../core/index.ts';
import { citationsOf, withSources } from '../../report/index.ts';
import { folderOf, localBase, shownLocation } from '../../sources/index.ts';

/** Of the folders that exist, the first that has most of the cited files. */
export function likeliest(folders: (string | undefined)[], cited: string[]): string | undefined {
  const paths = [...new Set(cited)];
  const count = (folder: string): number => paths.filter((path) => existsSync(join(folder, path))).length;
  const present = folders.filter((folder) => folder !== undefined).filter((folder) => existsSync(folder));
  return present.sort((a, b) => count(b) - count(a))[0];
}

/**
 * Opens a stored audit, with its local links starting at the working folder as those of a fresh one do. In the file they
 * start at its own folder, unless it was printed and redirected there.
 */
export async function openAudit(file: string): Promise<Audit> {
  const audit = await loadAudit(file);
  const anchors = citationsOf(audit).map(({ anchor }) => anchor);
  return withSources(audit, ({ id, kind, location, linkBase }) => {
    const shown = { location: shownLocation(location) };
    const beside = folderOf(location.startsWith('file://') ? location : linkBase, dirname(realPath(resolve(file))));
    if (beside === undefined) return shown;
    const cited = anchors.filter(({ source }) => source === id).map(({ path }) => path);
    const typed = kind === 'file' ? dirname(resolve(location)) : resolve(location);
    const folder = likeliest([beside, folderOf(linkBase), realPath(typed)], cited);
    // The path on someone else's machine leads nowhere here, and is theirs to keep.
    const elsewhere = linkBase.startsWith('file:') ? '' : linkBase;
    return { ...shown, linkBase: folder ? localBase(folder) : elsewhere };
  });
}
