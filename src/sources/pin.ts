import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../core/index.ts';
import { linkBaseOf, type Remote, type Target } from './target.ts';

/** Says which commit of a repository is meant, and where a copy of it lies. */
export interface Pin {
  /** The repository, as it stands among the targets. */
  target: string;
  commit?: string;
  /** A folder to read in place of a clone. */
  checkout?: string;
}

/** The repository at the commit. A URL that names a branch and a folder keeps the folder. */
export function pinned(target: Target, commit: string | undefined): Target {
  const remote = target.kind === 'web' ? target.remote : target;
  if (remote?.kind !== 'git') return target;
  return commit === undefined ? remote : { ...remote, refAndPath: [commit, ...remote.refAndPath.slice(1)] };
}

export function subpathOf({ refAndPath }: Remote): string {
  return refAndPath.slice(1).join('/');
}

/** Gives a checkout the forge's links, unless it is known to hold something else than the pinned commit. */
export function asCheckout(read: Source, remote: Remote, { commit, checkout = '' }: Pin): [Source, note?: string] {
  const { location, name } = remote;
  const at = (revision: string): Source => {
    return {
      ...read,
      kind: 'git',
      location,
      name,
      revision,
      linkBase: linkBaseOf(remote, revision, subpathOf(remote)),
      subfolder: subpathOf(remote),
    };
  };
  if (commit === undefined) return [read, 'Read from a checkout. The case pins no commit, so links lead to its files.'];
  if (!existsSync(join(checkout, '.git'))) {
    return [at(commit), 'Read from a checkout with no git data, which is taken to hold the pinned commit.'];
  }
  if (read.revision.startsWith(commit.toLowerCase())) return [at(read.revision)];
  const holds = read.revision.startsWith('sha256:') ? 'has uncommitted changes' : `is at ${read.revision.slice(0, 12)}`;
  return [read, `The checkout ${holds}, so it is not the pinned ${commit.slice(0, 12)}, and links lead to its files.`];
}
