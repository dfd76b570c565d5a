import { ts } from 'ts-morph';
import type { SourceFile } from '../../core/index.ts';
import type { LoweredFile } from '../language.ts';
import { folderOf, foldersAbove, joinPath, looseLookup } from '../paths.ts';
import { isDeclarationFile } from './packages.ts';

const CONFIG_NAMES = ['tsconfig.json', 'jsconfig.json', 'tsconfig.app.json', 'tsconfig.base.json'];

/**
 * TypeScript's own module resolution, over the given files alone: it sees no disk and builds no program. With `loosely`,
 * it finds files as on macOS and Windows.
 */
export function compilerResolver(
  units: LoweredFile[],
  files: SourceFile[],
): (from: string, specifier: string, loosely?: boolean) => string | undefined {
  const traced = new Set(units.map(({ file }) => file.path));
  const texts = new Map<string, string>();
  for (const { path, text } of files) {
    // The compiler prefers a declaration file, but the code is in the file that it describes.
    const isShadow = isDeclarationFile(path) && traced.has(path.replace(/\.d\.([cm]?)ts$/, '.$1js'));
    if (path.endsWith('.json') || (traced.has(path) && !isShadow)) texts.set(`/${path}`, text);
  }
  const folders = new Set(files.flatMap(({ path }) => foldersAbove(path)));
  const host: ts.ModuleResolutionHost & ts.ParseConfigHost = {
    useCaseSensitiveFileNames: true,
    fileExists: (path) => texts.has(path),
    readFile: (path) => texts.get(path),
    directoryExists: (path) => folders.has(joinPath(path)),
    readDirectory: () => [],
    getCurrentDirectory: () => '/',
  };
  const spelt = looseLookup(texts.keys());
  const looseHost: ts.ModuleResolutionHost = {
    ...host,
    fileExists: (path) => spelt(path) !== undefined,
    readFile: (path) => texts.get(spelt(path) ?? path),
    directoryExists: () => true,
  };

  const configured = new Map<string, ts.CompilerOptions>();
  function optionsIn(folder: string): ts.CompilerOptions {
    const known = configured.get(folder);
    if (known) return known;
    const own = CONFIG_NAMES.map((name) => `/${joinPath(folder, name)}`)
      .filter(host.fileExists)
      .map((path) => {
        const { config } = ts.readConfigFile(path, host.readFile);
        return ts.parseJsonConfigFileContent(config ?? {}, host, `/${folder}`, undefined, path).options;
      });
    const options =
      own.length === 0 && folder !== ''
        ? optionsIn(folderOf(folder))
        : {
            ...(own.find(({ paths, baseUrl }) => paths ?? baseUrl) ?? own[0]),
            // The most lenient mode, since the aim is to find the file and not to judge the import.
            module: ts.ModuleKind.ESNext,
            moduleResolution: ts.ModuleResolutionKind.Bundler,
            allowJs: true,
            traceResolution: false,
          };
    configured.set(folder, options);
    return options;
  }

  return (from, specifier, loosely) => {
    const options = optionsIn(folderOf(from));
    const { resolvedModule } = ts.resolveModuleName(specifier, `/${from}`, options, loosely ? looseHost : host);
    const path = resolvedModule && spelt(resolvedModule.resolvedFileName)?.slice(1);
    return path !== undefined && traced.has(path) ? path : undefined;
  };
}
