import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/errors.ts';
import { readLibraries } from './read.ts';
import type { Library } from './schema.ts';

const FOLDER = fileURLToPath(new URL('../../catalogue/', import.meta.url));

let bundled: Promise<Library[]> | undefined;

async function readBundled(): Promise<Library[]> {
  const names = (await readdir(FOLDER)).filter((name) => name.endsWith('.yaml')).sort();
  const libraries: Library[] = [];
  // One at a time: opening them all at once can exceed a low limit on open files.
  for (const name of names) libraries.push(...(await readLibraries(join(FOLDER, name))));
  return libraries;
}

/** The bundled libraries, then those of the user's files. A user's library replaces a bundled one of the same id. */
export async function loadCatalogue(extraFiles: string[] = []): Promise<Library[]> {
  bundled ??= readBundled();
  const libraries = new Map((await bundled).map((library) => [library.id, library]));
  const definedIn = new Map<string, string>();
  for (const file of new Set(extraFiles)) {
    for (const library of await readLibraries(file)) {
      const earlier = definedIn.get(library.id);
      if (earlier !== undefined) {
        throw new InputError(
          `${file}: id: "${library.id}" is already used in ${earlier}. Give each library its own id.`,
        );
      }
      definedIn.set(library.id, file);
      libraries.set(library.id, library);
    }
  }
  return [...libraries.values()];
}
