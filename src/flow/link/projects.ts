import { baseName, type Module, type Program } from '../../code/index.ts';
import type { SourceFile } from '../../core/index.ts';

const MANIFEST =
  /^(package\.json|pyproject\.toml|setup\.(py|cfg)|requirements\.txt|go\.(mod|work)|Cargo\.toml|pom\.xml|(build|settings)\.gradle(\.kts)?|Package\.swift)$/;
const FRONT_PAGE = /^(readme|licen[cs]e)(\.\w+)?$/i;

export function isManifest(path: string): boolean {
  return MANIFEST.test(baseName(path));
}

/** The outermost of the folders that holds the path. Each folder ends in a slash, and the root is empty. */
function outermost(folders: Set<string>, path: string): string | undefined {
  let end = 0;
  do {
    if (folders.has(path.slice(0, end))) return path.slice(0, end);
    end = path.indexOf('/', end) + 1;
  } while (end > 0);
  return undefined;
}

/** Gives a path's project folder: the outermost with a manifest or, failing that, a README or a licence. */
export function projectFolders(files: SourceFile[]): (path: string) => string {
  const manifests = new Set<string>();
  const fronts = new Set<string>();
  for (const { path } of files) {
    const start = path.lastIndexOf('/') + 1;
    if (isManifest(path)) manifests.add(path.slice(0, start));
    else if (FRONT_PAGE.test(path.slice(start))) fronts.add(path.slice(0, start));
  }
  return (path) => outermost(manifests, path) ?? outermost(fronts, path) ?? '';
}

/**
 * Names the project of each module by its folder. Projects of which one imports the other are one. A guess that rests
 * on a name alone stays within a project.
 */
export function findProjects({ modules }: Program, files: SourceFile[]): (module: Module) => string {
  const folderOf = projectFolders(files);
  const folders = modules.map(({ path }) => folderOf(path));
  const joined = new Map<string, string>();
  const leader = (index: number): string => {
    let folder = folders[index] ?? '';
    for (let next = joined.get(folder); next !== undefined; next = joined.get(folder)) folder = next;
    return folder;
  };
  modules.forEach(({ imports, siblings = [] }, index) => {
    const join = (other: number): void => {
      if (folders[other] !== folders[index] && leader(other) !== leader(index))
        joined.set(leader(index), leader(other));
    };
    for (const to of imports.values()) if ('modules' in to) to.modules.forEach(join);
    siblings.forEach(join);
  });
  const projects = new Map(modules.map((module, index) => [module, leader(index)]));
  return (module) => projects.get(module) ?? '';
}
