import type { SourceFile } from '../../core/index.ts';
import type { LoweredFile, PathEntry } from '../language.ts';
import { readManifest, stringsIn, tableAt } from '../manifest.ts';
import { baseName, folderOf } from '../paths.ts';
import { type Finder, isDeclarationFile, type Package, packageFile } from './packages.ts';

const START_SCRIPT = /^(start|dev|serve|server|cli|bot|worker|agent|chat|run|prod)(:|$)/;
const SCRIPT_TAG = /<script\b[^<>]*\bsrc=["']([^"':]+)["']/g;

/** Files whose exports a framework calls, by the dependency that brings the convention. */
const CONVENTIONS: Record<string, RegExp> = {
  next: /^(src\/)?(app\/(.*\/)?(route|page|layout)|pages\/.*|middleware|proxy|instrumentation)\.[jt]sx?$/,
  '@sveltejs/kit': /^src\/(routes\/(.*\/)?\+[^/]+|hooks\.[^/]+)$/,
  nuxt: /^(server\/(api|routes|middleware|plugins|tasks)\/|(app\/)?(pages\/|app\.vue$))/,
  '@remix-run/react': /^app\/(routes\/|root\.)/,
  'expo-router': /^(src\/)?app\//,
};

export function javascriptEntries(
  units: LoweredFile[],
  files: SourceFile[],
  packages: Package[],
  find: Finder,
): PathEntry[] {
  return [
    ...packages.flatMap((one) => [...declared(one, find), ...conventional(one, units)]),
    ...files.flatMap((file) => loadedByBrowser(file, find)),
  ];
}

function programs(name: string, folder: string, paths: string[], find: Finder): PathEntry[] {
  return paths.flatMap((path) => find(folder, path) ?? []).map((path) => ({ path, kind: 'program', name }));
}

function declared(owner: Package, find: Finder): PathEntry[] {
  const { folder, manifest } = owner;
  const name = owner.name ?? (baseName(folder) || 'main');
  const bins = typeof manifest.bin === 'string' ? { [name]: manifest.bin } : tableAt(manifest.bin);
  const commands = Object.entries(bins).flatMap(([bin, path]) => programs(bin, folder, stringsIn(path), find));
  const started = Object.entries(tableAt(manifest.scripts))
    .filter(([script]) => START_SCRIPT.test(script))
    .flatMap(([script, command]) => {
      const words = stringsIn(command).flatMap((line) => line.split(/[\s"'=;&]+/));
      const paths = words.filter((word) => /\.[cm]?[jt]sx?$|^(\.\/)?(dist|build|bin)\/./.test(word));
      return programs(script, folder, paths, find);
    });
  // With no `main`, a package that lists `index.js` among its files offers that.
  const shipsIndex = stringsIn(manifest.files).includes('index.js');
  if (!(manifest.main ?? manifest.module ?? manifest.exports ?? shipsIndex)) return [...commands, ...started];
  const subpaths = Object.keys(tableAt(manifest.exports)).filter((key) => /^\.\/[^*]+$/.test(key));
  const offered = ['', ...subpaths.map((key) => key.slice(2))]
    .flatMap((subpath) => packageFile(owner, subpath, find) ?? [])
    .filter((path) => !isDeclarationFile(path));
  // `npm init` gives every application a `main`, so one that is also run is no sign of a library.
  const isRun = (path: string): boolean => [...commands, ...started].some((entry) => entry.path === path);
  const isPublished = owner.name !== undefined && manifest.private !== true;
  const isDescribed = (manifest.exports ?? manifest.types ?? manifest.typings) !== undefined;
  const isHosted = 'electron' in dependenciesOf(owner) || 'vscode' in tableAt(manifest.engines);
  const mains = offered.flatMap((path): PathEntry[] => {
    if (isPublished && !isHosted && (isDescribed || !isRun(path))) return [{ path, kind: 'library', name }];
    return manifest.exports === undefined ? [{ path, kind: 'program', name }] : [];
  });
  return [...commands, ...started, ...mains];
}

function dependenciesOf({ manifest }: Package): Record<string, unknown> {
  return { ...tableAt(manifest.dependencies), ...tableAt(manifest.devDependencies) };
}

/** Each export of such a file is a way in, as is its top level. */
function conventional(owner: Package, units: LoweredFile[]): PathEntry[] {
  const dependencies = dependenciesOf(owner);
  const patterns = Object.entries(CONVENTIONS).flatMap(([name, pattern]) => (name in dependencies ? [pattern] : []));
  const prefix = owner.folder && `${owner.folder}/`;
  return units.flatMap(({ file: { path }, body }): PathEntry[] => {
    const name = path.slice(prefix.length);
    if (!path.startsWith(prefix) || !patterns.some((pattern) => pattern.test(name))) return [];
    const symbols = body.flatMap((statement) => {
      if (statement.kind === 'export') return statement.name;
      return (statement.kind === 'import' && statement.exported && statement.local) || [];
    });
    if (symbols.length === 0) return [{ path, kind: 'program', name }];
    return symbols.map((symbol) => ({ path, kind: 'program', symbol, name }));
  });
}

/** The scripts of a page or of a browser extension. */
function loadedByBrowser({ path, text, role }: SourceFile, find: Finder): PathEntry[] {
  if (role === 'test' || role === 'vendored') return [];
  if (path.endsWith('.html')) {
    const sources = [...text.matchAll(SCRIPT_TAG)].map(([, source = '']) => source.replace(/\?.*$/, ''));
    return programs(path, folderOf(path), sources, find);
  }
  const manifest = baseName(path) === 'manifest.json' ? readManifest(text) : {};
  if (manifest.manifest_version === undefined) return [];
  const scripts = stringsIn([manifest.background, manifest.content_scripts]).filter((one) => /\.m?[jt]sx?$/.test(one));
  return programs(stringsIn(manifest.name)[0] ?? path, folderOf(path), scripts, find);
}
