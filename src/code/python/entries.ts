import type { LoweredFile, PathEntry } from '../language.ts';
import { baseName, folderOf, joinPath } from '../paths.ts';
import { type Resolver, SOURCE_FOLDERS } from './imports.ts';
import { importName, type Project } from './projects.ts';

export function pythonEntries(units: LoweredFile[], projects: Project[], resolver: Resolver): PathEntry[] {
  const mains = units
    .filter(({ file }) => baseName(file.path) === '__main__.py')
    .map(
      ({ file }): PathEntry => ({ path: file.path, kind: 'program', name: baseName(folderOf(file.path)) || 'main' }),
    );
  const declared = projects.flatMap((project) => [
    ...scripts(project, resolver),
    ...libraries(project, units, resolver),
  ]);
  return [...declared, ...mains];
}

function scripts({ folder, scripts }: Project, resolver: Resolver): PathEntry[] {
  return scripts.flatMap(([name, reference]) => {
    const [, dotted = '', symbol] = /^\s*([\w.]+)(?:\s*:\s*([\w.]+))?/.exec(reference) ?? [];
    const path = resolver.inProject(folder, dotted);
    return path ? [{ path, kind: 'program', name, ...(symbol && { symbol }) }] : [];
  });
}

/** The package that bears the distribution's name or, failing that, every top package of the product. */
function libraries({ folder, name }: Project, units: LoweredFile[], resolver: Resolver): PathEntry[] {
  if (!name) return [];
  const namesake = resolver.inProject(folder, importName(name));
  if (namesake?.endsWith('.py')) return [{ path: namesake, kind: 'library', name }];
  const roots = SOURCE_FOLDERS.map((inner) => joinPath(folder, inner));
  return units
    .filter(({ file }) => file.role === 'product' && file.path.endsWith('/__init__.py'))
    .filter(({ file }) => roots.includes(folderOf(folderOf(file.path))))
    .map(({ file }) => ({ path: file.path, kind: 'library', name }));
}
