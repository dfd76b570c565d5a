import { isUtf8 } from 'node:buffer';
import { constants, readFileSync, statSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import pLimit from 'p-limit';
import { isFile } from '../../core/index.ts';
import { type Entry, list, type Tree } from '../case/tree.ts';

/** Where Python's installers write absolute paths: editable installs, and the first line of a script. */
const INSTALLED = /\.(pth|egg-link)$|\/__editable__[^/]*\.py$|\/bin\/[^/]+$/;

function namesRoot(file: string, root: string): boolean {
  if (!INSTALLED.test(file) || statSync(file).size > 1024 * 1024) return false;
  const bytes = readFileSync(file);
  return isUtf8(bytes) && bytes.includes(root);
}

/** Puts the copy's path for the original's, and not in a longer name that starts or ends with it. */
export function relocate(text: string, root: string, copy: string): string {
  return text.replace(new RegExp(`(?<![\\w.-])${root.replace(/\W/g, '\\$&')}(?![\\w.-])`, 'g'), () => copy);
}

/** With nothing mounted read-only, a link to the installed packages would let a play write to them. So they are copied. */
export function withoutSharing(tree: Tree, root: string): Tree {
  const whole = new Map(tree);
  for (const [path, entry] of tree) {
    if (entry.kind === 'packages') list(whole, entry.from, path, { root, isShared: () => false });
  }
  for (const [path, entry] of whole) {
    if (entry.kind === 'file' && !tree.has(path) && namesRoot(entry.from, root)) {
      whole.set(path, { kind: 'relocated', from: entry.from, root });
    }
    if (entry.kind !== 'outward link') continue;
    // A folder may lead back to the original. A program, such as a virtual environment's Python, must stay in place.
    if (!isFile(entry.target)) whole.delete(path);
    else if (!(statSync(entry.target).mode & 0o111)) whole.set(path, { kind: 'file', from: entry.target });
  }
  return whole;
}

/** Files share their blocks with the original where the file system can do that. */
export async function makeCopy(
  tree: Tree,
  patched: Map<string, Buffer>,
  copy: string,
  signal: AbortSignal,
): Promise<void> {
  const folders = new Set([...tree.keys(), ...patched.keys()].map((path) => dirname(join(copy, path))));
  for (const folder of [copy, ...folders]) await mkdir(folder, { recursive: true });
  const limit = pLimit(16);
  // All must have ended before the copy can be removed.
  const results = await Promise.allSettled(
    [...tree].map(([path, entry]) => limit(() => (signal.aborted ? undefined : write(copy, path, entry)))),
  );
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  signal.throwIfAborted();
  for (const [path, bytes] of patched) {
    const file = join(copy, path);
    const mode = tree.has(path) ? (await stat(file)).mode : undefined;
    await rm(file, { force: true });
    await writeFile(file, bytes, { mode, flag: 'wx' });
  }
}

async function write(copy: string, path: string, entry: Entry): Promise<void> {
  const to = join(copy, path);
  if (entry.kind === 'file') await copyFile(entry.from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
  else if (entry.kind === 'link') await symlink(relative(dirname(to), join(copy, entry.to)) || '.', to);
  else if (entry.kind === 'outward link') await symlink(entry.target, to);
  else if (entry.kind === 'relocated') {
    const text = relocate(await readFile(entry.from, 'utf8'), entry.root, copy);
    await writeFile(to, text, { mode: (await stat(entry.from)).mode, flag: 'wx' });
  } else await mkdir(to, { recursive: true });
}

/** A play may leave folders that it made read-only, as Go's module cache does. */
export async function removeFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  await remove().catch(() => unlock(folder).then(remove));
}

async function unlock(folder: string): Promise<void> {
  // The removal that failed may still be taking other folders away.
  const entries = await chmod(folder, 0o700)
    .then(() => readdir(folder, { withFileTypes: true }))
    .catch(() => []);
  for (const entry of entries) {
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
  }
}
