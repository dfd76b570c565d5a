/** Cargo packages, the tree of modules in each, and where a path leads in it. */
import { parse } from 'smol-toml';
import type { SourceFile } from '../../core/index.ts';
import type { Links, LoweredFile, PathEntry } from '../language.ts';
import { readManifest, tableAt } from '../manifest.ts';
import { baseName, folderOf, joinPath, looseLookup } from '../paths.ts';
import { MOD } from './items.ts';

type Target = string | { external: string } | undefined;

/** Re-exports may lead in a circle. */
const MAX_HOPS = 8;

export function linkCrates(units: LoweredFile[], files: SourceFile[]): Links {
  const byPath = new Map(units.map((unit) => [unit.file.path, unit]));
  const spelt = looseLookup(byPath.keys());
  const libraries = librariesOf(files, byPath);
  const children = new Map<string, Map<string, string>>();
  const parents = new Map<string, string>();
  for (const [path, unit] of byPath) {
    const own = new Map<string, string>();
    for (const { specifier } of unit.imports.filter((one) => one.specifier.startsWith(MOD))) {
      const [, name = '', given] = specifier.split(' ');
      const wanted = moduleFiles(path, name, given);
      const child = [...wanted, ...wanted.map(spelt)].find((file) => file && file !== path && byPath.has(file));
      if (!child) continue;
      own.set(name, child);
      if (!ancestry(path, parents).includes(child)) parents.set(child, path);
    }
    children.set(path, own);
  }

  const importsOf = (path: string) => byPath.get(path)?.body.filter((stmt) => stmt.kind === 'import') ?? [];

  /** A module that `path` declares, or that one of its `use` lines brings in. */
  const within = (path: string, name: string, hops: number, seen = new Set<string>()): Target => {
    const child = children.get(path)?.get(name);
    if (child || hops > MAX_HOPS || seen.has(path)) return child;
    seen.add(path);
    const imports = importsOf(path);
    const named = imports.find(({ local, specifier }) => local === name && specifier.split('::')[0] !== name);
    if (named) return follow(path, [...named.specifier.split('::'), ...(named.name ? [named.name] : [])], hops + 1);
    for (const { specifier } of imports.filter((one) => one.all && /^(crate|super|self)\b/.test(one.specifier))) {
      const source = follow(path, specifier.split('::'), MAX_HOPS);
      const found = typeof source === 'string' ? within(source, name, hops + 1, seen) : undefined;
      if (found) return found;
    }
    return undefined;
  };

  const follow = (from: string, [first = '', ...rest]: string[], hops: number): Target => {
    let at: Target;
    if (first === 'crate') at = ancestry(from, parents).at(-1);
    else if (first === 'self') at = from;
    else if (first === 'super') at = parents.get(from);
    else at = within(from, first, hops) ?? libraries.get(first) ?? { external: first };
    for (const segment of rest) {
      if (typeof at === 'object') at = { external: `${at.external}::${segment}` };
      else if (at !== undefined) at = segment === 'super' ? parents.get(at) : within(at, segment, hops + 1);
    }
    return at;
  };

  return {
    resolve({ file }, specifier) {
      if (specifier.startsWith(MOD)) return [children.get(file.path)?.get(specifier.split(' ')[1] ?? '') ?? []].flat();
      const target = follow(file.path, specifier.split('::'), 0);
      return typeof target === 'string' ? [target] : (target ?? []);
    },
    children: (path) => children.get(path),
    entries: entriesOf(units, parents, libraries),
  };
}

function ancestry(path: string, parents: Map<string, string>): string[] {
  const line = [path];
  for (let at = parents.get(path); at !== undefined; at = parents.get(at)) line.push(at);
  return line;
}

/** A crate's root and a `mod.rs` keep their modules beside them, and any other file in a folder of its name. */
function moduleFiles(path: string, name: string, given: string | undefined): string[] {
  if (given) return [joinPath(folderOf(path), given)];
  return [path.replace(/\.rs$/, ''), folderOf(path)].flatMap((folder) => [
    joinPath(folder, `${name}.rs`),
    joinPath(folder, name, 'mod.rs'),
  ]);
}

/** The root file of each library, by the name under which code refers to it. */
function librariesOf(files: SourceFile[], units: Map<string, LoweredFile>): Map<string, string> {
  const libraries = new Map<string, string>();
  for (const { path, text } of files.filter((file) => baseName(file.path) === 'Cargo.toml')) {
    const manifest = readManifest(text, parse);
    const library = tableAt(manifest, 'lib');
    const name = library.name ?? tableAt(manifest, 'package').name;
    const root = joinPath(folderOf(path), typeof library.path === 'string' ? library.path : 'src/lib.rs');
    if (typeof name === 'string' && units.has(root)) libraries.set(name.replaceAll('-', '_'), root);
  }
  return libraries;
}

/** A library beside a program is there for that program, and what the program never calls in it is dead. */
function entriesOf(units: LoweredFile[], parents: Map<string, string>, libraries: Map<string, string>): PathEntry[] {
  const mains = units.filter(
    ({ file, body }) =>
      !parents.has(file.path) &&
      baseName(file.path) !== 'build.rs' &&
      body.some((stmt) => stmt.kind === 'assign' && stmt.target.kind === 'name' && stmt.target.name === 'main'),
  );
  const programs = mains.map(
    ({ file: { path } }): PathEntry => ({ path, kind: 'program', symbol: 'main', name: path }),
  );
  if (mains.some(({ file }) => file.role !== 'example')) return programs;
  return programs.concat([...libraries].map(([name, path]) => ({ path, kind: 'library', name })));
}
