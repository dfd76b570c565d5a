import type { SourceFile } from '../../core/index.ts';
import type { LoweredFile } from '../language.ts';
import { readManifest } from '../manifest.ts';
import { baseName, folderOf, joinPath } from '../paths.ts';

export const RELATIVE = /^\.\.?(\/|$)/;
const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;

/**
 * Tells the imports for which the compiler would find nothing that their spelling does not: a relative path that at
 * most one file answers to, and the name of an outside package.
 */
export function plainImports(units: LoweredFile[], files: SourceFile[]): (from: string, specifier: string) => boolean {
  // A tsconfig may extend a file of any name.
  const settings = files.filter(({ path, text }) => path.endsWith('.json') && text.includes('compilerOptions'));
  const isSet = (option: RegExp): boolean => settings.some(({ text }) => option.test(text));
  const movesFiles = isSet(/rootDirs|moduleSuffixes/);
  const mapsNames = isSet(/paths|baseUrl|typeRoots/) || files.some(({ path }) => path.includes('node_modules/'));
  const manifests = files.filter(({ path }) => baseName(path) === 'package.json');
  const packageFolders = new Set(manifests.map(({ path }) => folderOf(path)));
  const ownNames = new Set(manifests.map(({ text }) => readManifest(text).name));
  const answering = new Map<string, number>();
  for (const { file } of units) {
    const stem = file.path.replace(EXTENSION, '');
    answering.set(stem, (answering.get(stem) ?? 0) + 1);
  }
  const count = (stem: string): number => answering.get(stem) ?? 0;

  return (from, specifier) => {
    if (!RELATIVE.test(specifier)) {
      const name = /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0];
      return !mapsNames && name !== undefined && !ownNames.has(name);
    }
    const path = joinPath(folderOf(from), specifier);
    if (movesFiles || packageFolders.has(path)) return false;
    const stem = path.replace(EXTENSION, '');
    const underFullName = count(path) + count(joinPath(path, 'index'));
    return stem === path ? underFullName <= 1 : underFullName === 0 && count(stem) <= 1;
  };
}
