import type { Hosting } from '../../code/index.ts';
import { InputError } from '../../core/index.ts';
import type { Library } from './schema.ts';

/** The bundled libraries, then those of the user's files. A user's library replaces a bundled one of the same id. */
export async function loadCatalogue(extraFiles: string[] = []): Promise<Library[]> {
  const { bundled } = await import('./bundled.data.ts');
  const libraries = new Map(bundled.map((library) => [library.id, library]));
  const definedIn = new Map<string, string>();
  for (const file of new Set(extraFiles)) {
    const { readLibraries } = await import('./read.ts');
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

/** What lowering needs to know of the catalogue. */
export const hostsOf = (catalogue: Library[]): Omit<Hosting, 'openReader'> => ({
  hosts: catalogue.flatMap(({ id, name, host }) => (host ? { ...host, id, name } : [])),
  memoryServers: catalogue.flatMap(({ memoryServers }) => memoryServers),
  modelPackages: catalogue.flatMap(({ rules, packages, host }) =>
    !host && rules.some(({ is }) => is === 'model') ? Object.values(packages).flat() : [],
  ),
});
