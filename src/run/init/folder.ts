import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError, isInside, realPath, writing } from '../../core/index.ts';
import { parseTarget } from '../../sources/index.ts';

/** The system's real path, and a name that a case may have. */
export function systemFolder(repo: string): { system: string; name: string } {
  const { kind, location, address, name } = parseTarget(repo);
  if (kind === 'file') throw new InputError(`${location} is a file. Name the folder of the system.`);
  if (kind !== 'folder')
    throw new InputError(`${location} is no folder here, and a case points to one. Clone it, and name the checkout.`);
  const plain = name.replace(/[^\w.-]+/g, '-').slice(0, 80);
  return { system: address, name: plain.replace(/^[\W_]+|\W+$/g, '') || 'system' };
}

export function checkOut(folder: string, system: string): void {
  if (folder === '') throw new InputError('--out needs the name of a folder.');
  if (isInside(realPath(resolve(folder)), system))
    throw new InputError(`${folder} is inside the system, which stays unchanged. Give --out a folder outside it.`);
  writing(folder, () => {
    if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0))
      throw new InputError(`${folder} exists, and is not written over. Give --out a new or empty folder.`);
  });
}

/** Writes all the files or none. */
export function writeCase(folder: string, system: string, files: Record<string, string>): void {
  // The search may have taken minutes.
  checkOut(folder, system);
  const made: string[] = [];
  try {
    for (const [path, text] of Object.entries(files)) {
      const file = join(folder, path);
      writing(file, () => {
        const first = mkdirSync(dirname(file), { recursive: true });
        if (first) made.push(first);
        writeFileSync(file, text, { flag: 'wx' });
        made.push(file);
      });
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
