import type { SourceFile } from '../../core/index.ts';
import type { Links, LoweredFile, PathEntry } from '../language.ts';
import { baseName, folderOf, joinPath, looseLookup } from '../paths.ts';

interface GoModule {
  /** The import path of its top folder. */
  name: string;
  folder: string;
}

const packageOf = ({ file }: LoweredFile): string => /^\uFEFF?package\s+(\S+)/m.exec(file.text)?.[1] ?? '';

const hasMain = (unit: LoweredFile): boolean =>
  packageOf(unit) === 'main' &&
  unit.body.some((stmt) => stmt.kind === 'assign' && stmt.target.kind === 'name' && stmt.target.name === 'main');

/** A package is the files of one folder. An import names the folder, below the path that a `go.mod` declares. */
export function linkPackages(units: LoweredFile[], files: SourceFile[]): Links {
  const modules = readModules(files);
  const folders = new Map<string, LoweredFile[]>();
  const names = new Map(units.map((unit) => [unit.file.path, packageOf(unit)]));
  const mains = new Set(units.filter(hasMain).map(({ file }) => file.path));
  for (const unit of units) {
    const folder = folderOf(unit.file.path);
    folders.set(folder, [...(folders.get(folder) ?? []), unit]);
  }
  const spelt = looseLookup(folders.keys());
  const pathsIn = (folder: string): string[] => (folders.get(folder) ?? []).map(({ file }) => file.path);
  return {
    resolve(_from, specifier) {
      const owner = modules.find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
      const folder = owner
        ? spelt(joinPath(owner.folder, specifier.slice(owner.name.length)))
        : modules.length === 0
          ? byEnding(specifier, [...folders.keys()])
          : undefined;
      if (folder === undefined) return { external: specifier };
      return pathsIn(folder).filter((path) => names.get(path) !== 'main');
    },
    // Two files that both declare `main` are separate programs.
    siblings: (path) =>
      pathsIn(folderOf(path)).filter(
        (other) => other !== path && names.get(other) === names.get(path) && !(mains.has(path) && mains.has(other)),
      ),
    entries: entriesOf(units, mains, modules),
  };
}

/** The longest path comes first, as a module may lie within another. */
function readModules(files: SourceFile[]): GoModule[] {
  return files
    .filter(({ path }) => baseName(path) === 'go.mod')
    .flatMap(({ path, text }) => {
      const name = /^\s*module\s+"?([^\s"]+)/m.exec(text)?.[1];
      return name ? [{ name, folder: folderOf(path) }] : [];
    })
    .sort((a, b) => b.name.length - a.name.length);
}

/** With no `go.mod` in view, a hosted path that ends in one of the folders is taken to name it. */
function byEnding(specifier: string, folders: string[]): string | undefined {
  if (!/^[^/]+\./.test(specifier)) return undefined;
  return folders.filter((folder) => specifier.endsWith(`/${folder}`)).sort((a, b) => b.length - a.length)[0];
}

/** Each `main` is a program. Code with none, examples aside, is a library, less its `internal` packages. */
function entriesOf(units: LoweredFile[], mains: Set<string>, modules: GoModule[]): PathEntry[] {
  const project = baseName(modules.at(-1)?.name.replace(/\/v\d+$/, '') ?? 'main');
  const own = units.map(({ file }) => file).filter(({ role }) => role !== 'example');
  const offered = own.some(({ path }) => mains.has(path))
    ? []
    : own.filter(({ path }) => !/(^|\/)internal\//.test(path));
  return [
    ...[...mains].map(
      (path): PathEntry => ({ path, kind: 'program', symbol: 'main', name: baseName(folderOf(path)) || project }),
    ),
    ...offered.map(({ path }): PathEntry => ({ path, kind: 'library', name: project })),
  ];
}
