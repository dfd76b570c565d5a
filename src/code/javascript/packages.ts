import type { SourceFile } from '../../core/index.ts';
import type { LoweredFile } from '../language.ts';
import { readManifest, stringsIn, tableAt } from '../manifest.ts';
import { baseName, folderOf, joinPath, type Lookup, looseLookup } from '../paths.ts';

export interface Package {
  folder: string;
  name?: string;
  manifest: Record<string, unknown>;
}

/** Finds the source file for a path within a folder. The path may lack its extension, or point at built output. */
export type Finder = (folder: string, path: string) => string | undefined;

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.vue', '.svelte'];
const OUTPUT = /^(?:(?:dist|build|out|lib|esm|cjs|es|umd|types|dist-[\w-]+)\/)+/;

export function readPackages(files: SourceFile[]): Package[] {
  return files
    .filter(({ path, role }) => baseName(path) === 'package.json' && role !== 'vendored' && role !== 'test')
    .map(({ path, text }) => {
      const manifest = readManifest(text);
      return { folder: folderOf(path), name: stringsIn(manifest.name)[0], manifest };
    });
}

export function moduleFinder(units: LoweredFile[]): Finder {
  const paths = new Set(units.map(({ file }) => file.path));
  const exact: Lookup = (path) => (paths.has(path) ? path : undefined);
  const loose = looseLookup(paths);
  const complete = (path: string, lookUp: Lookup): string | undefined => {
    const stem = path.replace(/(\.d)?\.[cm]?[jt]sx?$/, '');
    const completed = [stem, joinPath(stem, 'index')].flatMap((start) => EXTENSIONS.map((end) => start + end));
    return [path, ...completed].map(lookUp).find(Boolean);
  };
  return (folder, given) => {
    const path = joinPath(given);
    const unbuilt = path.replace(OUTPUT, '');
    const sources = unbuilt === path ? [] : ['src', 'source', 'lib', ''].map((inner) => joinPath(inner, unbuilt));
    const find = (lookUp: Lookup): string | undefined =>
      [path, ...sources].map((candidate) => complete(joinPath(folder, candidate), lookUp)).find(Boolean);
    return find(exact) ?? find(loose);
  };
}

/** What an `exports` or `imports` table gives for a key, under any condition. */
export function mapped(table: unknown, key: string): string[] {
  const exact = tableAt(table)[key];
  if (exact !== undefined) return stringsIn(exact);
  return Object.entries(tableAt(table)).flatMap(([pattern, value]) => {
    const [before = '', after] = pattern.split('*');
    if (after === undefined || !key.startsWith(before) || !key.endsWith(after)) return [];
    const middle = key.slice(before.length, key.length - after.length);
    return stringsIn(value).map((path) => path.split('*').join(middle));
  });
}

/** The file that importing the package, or a path within it, leads to. */
export function packageFile({ folder, manifest }: Package, subpath: string, find: Finder): string | undefined {
  const { exports, source, module, main } = manifest;
  const hasSubpaths = Object.keys(tableAt(exports)).some((key) => key.startsWith('.'));
  const candidates = subpath
    ? [...mapped(exports, `./${subpath}`), subpath, `src/${subpath}`]
    : [...stringsIn([hasSubpaths ? tableAt(exports)['.'] : exports, source, module, main]), 'src/index', 'index'];
  const found = candidates.flatMap((path) => find(folder, path) ?? []);
  return found.find((path) => !isDeclarationFile(path)) ?? found[0];
}

export function isDeclarationFile(path: string): boolean {
  return /\.d\.[cm]?ts$/.test(path);
}
