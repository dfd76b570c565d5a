import { parse, resolve, sep } from 'node:path';
import type { Audit } from '../audit/index.ts';
import { realPath } from '../core/index.ts';
import { folderOf, localBase } from '../sources/index.ts';

type Recorded = Audit['sources'][number];

export function withSources(audit: Audit, change: (source: Recorded) => Partial<Recorded> | undefined): Audit {
  return { ...audit, sources: audit.sources.map((source) => ({ ...source, ...change(source) })) };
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
