import type { SourceFile } from '../../core/index.ts';
import { nameOf } from '../build.ts';
import type { Links, LoweredFile, PathEntry } from '../language.ts';
import { baseName, folderOf, foldersAbove } from '../paths.ts';

/**
 * Groups files into targets, within which every name is seen with no import. A package's targets are the folders of
 * its `Sources`. An Xcode project's files count as one target.
 */
export function linkTargets(units: LoweredFile[], files: SourceFile[]): Links {
  const manifests = new Map(
    files.filter(({ path }) => baseName(path) === 'Package.swift').map((file) => [folderOf(file.path), file.text]),
  );
  const packageOf = (path: string): string | undefined => foldersAbove(path).find((folder) => manifests.has(folder));
  const mains = units.filter(({ file }) => baseName(file.path) === 'main.swift' || /^\s*@main\b/m.test(file.text));
  const targetOf = (path: string): string => {
    const root = packageOf(path);
    if (root === undefined) return '';
    return foldersAbove(path).find((folder) => folderOf(folder) === (root ? `${root}/Sources` : 'Sources')) ?? root;
  };
  const targets = new Map<string, string[]>();
  for (const { file } of units)
    targets.set(targetOf(file.path), [...(targets.get(targetOf(file.path)) ?? []), file.path]);
  const libraries = [...targets].flatMap(([target, paths]): PathEntry[] => {
    // What an app in the same repository leaves unused is no part of that app.
    if (mains.some(({ file }) => file.role === 'product')) return [];
    const isOffered = manifests.get(packageOf(paths[0] ?? '') ?? '/')?.includes('.library(');
    return isOffered && target ? paths.map((path) => ({ path, kind: 'library', name: baseName(target) })) : [];
  });
  return {
    resolve(_, specifier) {
      const own = [...targets].flatMap(([target, paths]) => (baseName(target) === specifier ? paths : []));
      return own.length > 0 ? own : { external: specifier };
    },
    siblings: (path) => targets.get(targetOf(path))?.filter((other) => other !== path) ?? [],
    entries: [
      ...mains.map(
        ({ file: { path } }): PathEntry => ({ path, kind: 'program', name: baseName(folderOf(path)) || 'main' }),
      ),
      ...libraries,
    ],
  };
}

/** An extension of a library's type has no class to join. It stands alone, and its methods are found by their shape. */
export function detachExtensions(units: LoweredFile[]): void {
  const body = units.flatMap((unit) => unit.body);
  const declared = new Set(body.map((stmt) => stmt.kind === 'assign' && nameOf(stmt.target)));
  for (const stmt of body) {
    if (stmt.kind === 'expression' && stmt.value.kind === 'class')
      stmt.value.class.extension = declared.has(stmt.value.class.name);
  }
}
