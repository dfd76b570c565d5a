import { createHash } from 'node:crypto';
import { existsSync, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quietly } from '../core/index.ts';
import { git } from './git.ts';

interface Head {
  commit: string;
  /** Git's hash of each committed file, by its path relative to the folder. */
  blobs: Map<string, string>;
}

/** A file's hash as git computes it, then the same with LF for CRLF, which a checkout may have converted. */
export type Hashes = Map<string, string[]>;

/** The top of the checkout that holds this folder. */
export function checkoutRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutRoot(dirname(folder));
}

/** What is committed under a folder. `git status` would run the filters in its config; these commands run none. */
export async function readHead(folder: string, onlyFile?: string): Promise<Head | undefined> {
  if (!checkoutRoot(folder)) return undefined;
  const head = await git(['rev-parse', '--verify', 'HEAD^{commit}'], { cwd: folder });
  if (!head.ok) return undefined;
  const commit = head.stdout.trim();
  const tree = await git(['ls-tree', '-r', '-z', commit, '--', onlyFile ?? '.'], { cwd: folder });
  if (!tree.ok) return undefined;
  const blobs = new Map<string, string>();
  for (const entry of tree.stdout.split('\0')) {
    const [, hash, path] = /^\d+ blob (\w+)\t(.+)$/s.exec(entry) ?? [];
    if (hash && path) blobs.set(path, hash);
  }
  return { commit, blobs };
}

export function hashesOf(bytes: Buffer): string[] {
  if (!bytes.includes('\r\n')) return [blobHash(bytes)];
  return [blobHash(bytes), blobHash(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'))];
}

/** The commit, if all that was read is as committed and nothing committed is missing. Otherwise a content hash. */
export function revisionOf(folder: string, head: Head | undefined, hashes: Hashes): string {
  if (head && head.blobs.size > 0) {
    const unchanged = [...hashes].every(([path, forms]) => forms.includes(head.blobs.get(path) ?? ''));
    if (unchanged && [...head.blobs.keys()].every((path) => hashes.has(path) || isPresent(join(folder, path)))) {
      return head.commit;
    }
  }
  const content = createHash('sha256');
  for (const [path, [hash]] of hashes) content.update(`${path}\0${hash}\0`);
  return `sha256:${content.digest('hex')}`;
}

function blobHash(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

function isPresent(path: string): boolean {
  return quietly(() => lstatSync(path)) !== undefined;
}
