import { existsSync } from 'node:fs';
import { dirname, join, parse, resolve, sep } from 'node:path';
import type { Audit } from '../audit/schema.ts';
import { loadAudit } from '../audit/stored.ts';
import { realPath } from '../core/paths.ts';
import { folderOf, localBase } from '../sources/local-base.ts';
import { shownLocation } from '../sources/target.ts';
import { citationsOf } from './anchors.ts';

type Recorded = Audit['sources'][number];

function withSources(audit: Audit, change: (source: Recorded) => Partial<Recorded> | undefined): Audit {
  return { ...audit, sources: audit.sources.map((source) => ({ ...source, ...change(source) })) };
}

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

/** The audit as it is to be written in this folder: its local links start there. */
export function placeAudit(audit: Audit, folder: string): Audit {
  const from = realPath(resolve(folder));
  return withSources(audit, ({ linkBase }) => {
    const source = folderOf(linkBase);
    return source === undefined ? undefined : { linkBase: localBase(source, from) };
  });
}

const outermost = (path: string): string | undefined => path.slice(parse(path).root.length).split(sep)[0];

/** Drops each link that would climb from this folder to the root of the disk, and so spell an absolute path. */
export function withoutFarLinks(audit: Audit, folder: string): Audit {
  const from = realPath(resolve(folder));
  return withSources(audit, ({ linkBase }) => {
    const source = folderOf(linkBase, from);
    return source !== undefined && outermost(source) !== outermost(from) ? { linkBase: '' } : undefined;
  });
}
