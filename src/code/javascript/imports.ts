import { isBuiltin } from 'node:module';
import type { SourceFile } from '../../core/index.ts';
import type { Links, LoweredFile } from '../language.ts';
import { tableAt } from '../manifest.ts';
import { folderOf, foldersAbove, joinPath } from '../paths.ts';
import { type Finder, mapped, type Package, packageFile } from './packages.ts';
import { plainImports, RELATIVE } from './plain.ts';
import { OWN_EXPORTS } from './scope.ts';

/** Aliases that bundlers and frameworks set up outside any tsconfig, and paths from a web root. */
const ALIAS = /^(?:[@~]{1,2}\/|\/|\$(?=lib(?:\/|$)))/;
/** Prisma writes its client into the project, where it is seldom committed. */
const GENERATED_CLIENT = /\/(generated\/prisma|prisma\/generated)(\/|$)/;
const PACKAGE = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/;
const DEPENDENCIES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const QUERY = /\?.*$/;
const REGISTRY = /^(?:npm:|jsr:|https:\/\/(?:esm\.sh|esm\.run|unpkg\.com|cdn\.skypack\.dev|cdn\.jsdelivr\.net\/npm)\/)/;

export async function javascriptResolver(
  units: LoweredFile[],
  files: SourceFile[],
  packages: Package[],
  find: Finder,
): Promise<Links['resolve']> {
  const isPlain = plainImports(units, files);
  const needsCompiler = ({ file, imports }: LoweredFile): boolean =>
    imports.some(
      ({ specifier }) =>
        !specifier.startsWith('node:') &&
        specifier !== OWN_EXPORTS &&
        !isPlain(file.path, specifier.replace(QUERY, '')),
    );
  const byCompiler =
    units.length > 1 && units.some(needsCompiler)
      ? (await import('./compiler.ts')).compilerResolver(units, files)
      : undefined;
  const byName = new Map(packages.toReversed().map((one) => [one.name, one]));
  const byFolder = new Map(packages.map((one) => [one.folder, one]));
  const dependencies = new Set(
    packages.flatMap(({ manifest }) => DEPENDENCIES.flatMap((field) => Object.keys(tableAt(manifest[field])))),
  );

  /** Where an alias leads if only the spelling of a file's name is off. No file stands in for an installed package. */
  function byLooseAlias(from: string, specifier: string): string | undefined {
    if (isPlain(from, specifier) || dependencies.has(PACKAGE.exec(specifier)?.[1] ?? '')) return undefined;
    return byCompiler?.(from, specifier, true);
  }

  function byConvention(from: string, specifier: string): string | undefined {
    if (RELATIVE.test(specifier)) {
      const path = joinPath(folderOf(from), specifier);
      const owner = foldersAbove(path).find((folder) => byFolder.has(folder)) ?? '';
      return find(owner, path.slice(owner.length));
    }
    const above = foldersAbove(from);
    if (ALIAS.test(specifier)) {
      const path = specifier.replace(ALIAS, '');
      const top = above.findIndex((folder) => byFolder.has(folder));
      const roots = (top === -1 ? above : above.slice(0, top + 1)).toReversed();
      const within = (root: string): string | undefined => find(root, `src/${path}`) ?? find(root, path);
      const near = roots.map(within).find(Boolean);
      if (near || top !== -1) return near;
      // A file outside every package is built by one of them, and shares its aliases.
      const elsewhere = packages.flatMap(({ folder }) => within(folder) ?? []);
      return elsewhere.length === 1 ? elsewhere[0] : undefined;
    }
    if (specifier.startsWith('#')) {
      const owner = above.map((folder) => byFolder.get(folder)).find(Boolean);
      const targets = mapped(owner?.manifest.imports, specifier);
      return targets.map((path) => find(owner?.folder ?? '', path)).find(Boolean);
    }
    const [, name, subpath = ''] = PACKAGE.exec(specifier) ?? [];
    const workspace = name === undefined ? undefined : byName.get(name);
    // A demo is often named after the library that it depends on.
    if (!workspace || (name && name in tableAt(workspace.manifest.dependencies))) return undefined;
    return packageFile(workspace, subpath, find);
  }

  const answers = new Map<string, ReturnType<Links['resolve']>>();
  function answer(from: string, specifier: string): ReturnType<Links['resolve']> {
    if (REGISTRY.test(specifier)) return { external: specifier.replace(REGISTRY, '').replace(/(?<=.)@[^/]*/, '') };
    if (specifier.startsWith('node:')) return { external: specifier.slice('node:'.length) };
    const compiled = isPlain(from, specifier) ? undefined : byCompiler?.(from, specifier);
    const path =
      compiled ?? (isBuiltin(specifier) ? undefined : (byConvention(from, specifier) ?? byLooseAlias(from, specifier)));
    if (path) return [path];
    if (GENERATED_CLIENT.test(specifier)) return { external: '@prisma/client' };
    return RELATIVE.test(specifier) || ALIAS.test(specifier) ? [] : { external: specifier };
  }

  return ({ file }, specifier) => {
    if (specifier === OWN_EXPORTS) return [file.path];
    const key = `${folderOf(file.path)}\n${specifier}`;
    const found = answers.get(key) ?? answer(file.path, specifier.replace(QUERY, ''));
    answers.set(key, found);
    return found;
  };
}
