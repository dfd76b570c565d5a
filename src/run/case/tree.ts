import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { basename, dirname, join, posix, relative, resolve } from 'node:path';
import { InputError, isInside, realPath } from '../../core/index.ts';
import { applyPatches, type Patch } from '../arms/patch.ts';

export type Entry =
  | { kind: 'folder' }
  /** `packages` is a folder of installed dependencies, which a sandbox mounts and does not copy. */
  | { kind: 'file' | 'packages'; from: string }
  /** A script or setting in which the original's path, `root`, is to give way to the copy's. */
  | { kind: 'relocated'; from: string; root: string }
  /** `to` is a path in the copy. */
  | { kind: 'link'; to: string }
  | { kind: 'outward link'; target: string };

/** What a copy holds, by relative path. A folder comes before what is in it. */
export type Tree = Map<string, Entry>;

const MOST_ENTRIES = 200_000;
export const NOT_COPIED = new Set(['.git', '.hg', '.svn', '__pycache__']);

/** It goes by where a link leads, since a case can give a link any name. */
export function holdsPackages(folder: string): boolean {
  return basename(realPath(folder)) === 'node_modules' || existsSync(join(folder, 'pyvenv.cfg'));
}

/** Node also looks for packages in every folder above, where a monorepo keeps them. */
export function packagesAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [join(parent, 'node_modules'), ...packagesAbove(parent)].filter(holdsPackages);
}

interface Listing {
  /** The real folder that the top of the copy stands for. */
  root: string;
  /** Folders that are listed as `packages`. */
  isShared: (folder: string) => boolean;
}

/** Adds a file, or a folder and all in it, at the path `at`. It follows no link. */
export function list(tree: Tree, from: string, at: string, listing: Listing): void {
  if (tree.size > MOST_ENTRIES) {
    throw new InputError(`${listing.root}: has over ${MOST_ENTRIES} files to copy. List its data under mounts.`);
  }
  const stats = lstatSync(from);
  if (stats.isFile()) tree.set(at, { kind: 'file', from });
  else if (stats.isSymbolicLink()) {
    const target = realPath(existsSync(from) ? from : resolve(dirname(from), readlinkSync(from)));
    const isInward = isInside(target, listing.root);
    tree.set(at, isInward ? { kind: 'link', to: relative(listing.root, target) } : { kind: 'outward link', target });
  } else if (stats.isDirectory()) {
    if (at !== '' && listing.isShared(from)) return void tree.set(at, { kind: 'packages', from });
    if (at !== '') tree.set(at, { kind: 'folder' });
    for (const name of readdirSync(from).sort()) {
      if (!NOT_COPIED.has(name)) list(tree, join(from, name), posix.join(at, name), listing);
    }
  }
}

/** Makes sure that only plain folders lie above the path, so that a write to it stays in the copy. */
export function clearWay(tree: Tree, path: string, root: string): void {
  const names = path.split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    const above = names.slice(0, depth).join('/');
    const entry = tree.get(above);
    if (entry?.kind === 'packages') {
      list(tree, entry.from, above, { root, isShared: () => false });
    } else if (entry?.kind === 'link' || entry?.kind === 'outward link') {
      throw new InputError(`${path} goes through the symbolic link ${above}. Name the file that it leads to.`);
    } else if (entry?.kind === 'file' && depth < names.length) {
      throw new InputError(`${path} lies under the file ${above}. Mend the path.`);
    }
  }
}

/** The bytes of each file that the patches change. A file that is not UTF-8 keeps its other bytes. */
export function patchTree(tree: Tree, root: string, patches: Patch[]): Map<string, Buffer> {
  const encodings = new Map<string, BufferEncoding>();
  const read = (path: string): string | undefined => {
    clearWay(tree, path, root);
    const entry = tree.get(path);
    if (entry?.kind === 'folder' || path === '.') throw new InputError(`${path} is a folder. Patch a file.`);
    if (entry?.kind !== 'file') return undefined;
    const bytes = readFileSync(entry.from);
    encodings.set(path, isUtf8(bytes) ? 'utf8' : 'latin1');
    return bytes.toString(encodings.get(path));
  };
  return new Map(
    [...applyPatches(read, patches)].map(([path, text]) => [path, Buffer.from(text, encodings.get(path))]),
  );
}
