import type { LoweredFile } from '../language.ts';
import { baseName, folderOf, foldersAbove } from '../paths.ts';

/** The modules of a source by stem: a path with no `.py` or `/__init__.py`. */
export interface Layout {
  /** A folder with no `__init__.py` has its own path, ending in `/`. */
  paths: Map<string, string>;
  /** The stems that end in each name. */
  byName: Map<string, string[]>;
  /** Each folder's members, by name. */
  members: Map<string, Map<string, string>>;
}

/** In the normal form in which Python reads names. Letter case counts on every system (PEP 235). */
export function stemOf(path: string): string {
  return path.normalize().replace(/(^|\/)__init__\.pyi?$|\.py[iw]?$|^\.\/$|\/$/, '');
}

export function isFolder(path: string): boolean {
  return path.endsWith('/');
}

export function isPackage(path: string): boolean {
  return /(^|\/)__init__\.pyi?$/.test(path);
}

export function readLayout(units: LoweredFile[]): Layout {
  const paths = new Map<string, string>();
  for (const { file } of units) {
    const stem = stemOf(file.path);
    // As in Python, a package wins over a file of its name, and a file over a bare folder. A stub comes last.
    if (!paths.has(stem) || baseName(file.path) === '__init__.py') paths.set(stem, file.path);
  }
  for (const folder of new Set(units.flatMap(({ file }) => foldersAbove(file.path)))) {
    if (!paths.has(folder.normalize())) paths.set(folder.normalize(), `${folder || '.'}/`);
  }
  const layout: Layout = { paths, byName: new Map(), members: new Map() };
  for (const [stem, path] of paths) {
    if (stem === '') continue;
    const name = baseName(stem);
    const stems = layout.byName.get(name) ?? [];
    stems.push(stem);
    layout.byName.set(name, stems);
    layout.members.set(folderOf(stem), (layout.members.get(folderOf(stem)) ?? new Map()).set(name, path));
  }
  return layout;
}
