import { type Dirent, existsSync, lstatSync, readdirSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { InputError } from '../core/index.ts';
import { isCopy } from './copies.ts';
import { formatOf, isManifest } from './formats.ts';
import {
  type IgnoreRules,
  inheritedRules,
  readGitFile,
  whyIgnored,
  withFolderAllowed,
  withRulesOf,
} from './gitignore.ts';
import { foldersAbove, isWithin } from './include.ts';
import { whyOwn } from './own-output.ts';

export interface Listing {
  files: { path: string; size: number }[];
  skipped: { path: string; reason: string }[];
  /** The paths of `--include` that exist in this target. */
  included: string[];
  /** The user named this one file, so it is the product whatever it is called. */
  single?: boolean;
}

interface WalkOptions {
  location: string;
  include: string[];
  maxFiles: number;
  /** Committed files, to which git's ignore rules do not apply. */
  tracked: string[];
}

const SUBMODULE = 'git submodule, not read';
const HISTORY = /^\.(git|hg|svn|jj)$/;
const DEPENDENCIES = /^(node_modules|bower_components|jspm_packages|\.venv|site-packages|Pods|\.yarn|\.pnpm-store)$/;
const CACHES = /^(__pycache__|\.(\w+_cache|cache|tox|nox|next|nuxt|svelte-kit|turbo|gradle|ipynb_checkpoints))$/;
/** These names are build output only beside a file that shows what builds them. */
const OUTPUTS = new Map([
  ['dist', /^(src|tsconfig\.json|pyproject\.toml|setup\.py)$/],
  ['build', /^(build\.gradle(\.kts)?|setup\.py|pyproject\.toml|CMakeLists\.txt|tsconfig\.json)$/],
  ['target', /^(Cargo\.toml|pom\.xml)$/],
]);

export function listFile(path: string): Listing {
  return { files: [{ path: basename(path), size: lstatSync(path).size }], skipped: [], included: [], single: true };
}

/** Lists a folder's files in a fixed order, following no link. A skipped folder is one entry. */
export async function listFolder(
  root: string,
  { location, include, maxFiles, tracked }: WalkOptions,
): Promise<Listing> {
  const listing: Listing = { files: [], skipped: [], included: include.filter((path) => existsSync(join(root, path))) };
  const committed = new Set(tracked.flatMap((path) => [path, ...foldersAbove(path)]));
  const wayDown = new Set(listing.included.flatMap(foldersAbove));
  const submodules = new Set<string>();

  function isSelected(path: string, entry: Dirent): boolean {
    if (include.length === 0 || include.some((kept) => isWithin(path, kept))) return true;
    if (entry.isDirectory()) return false;
    // Only the root and the folders on the way down to an included path get here.
    return isManifest(entry.name) || (!path.includes('/') && formatOf(entry.name).kind === 'prose');
  }

  function whySkipped(path: string, entry: Dirent, siblings: Set<string>, rules: IgnoreRules): string | undefined {
    const isNamed = include.includes(path) || wayDown.has(path);
    if (!isNamed && !isSelected(path, entry)) return 'outside --include';
    if (entry.isSymbolicLink()) return 'symbolic link, not followed';
    if (!entry.isDirectory() && !entry.isFile()) return 'not a regular file';
    if (isNamed) return undefined;
    if (submodules.has(path)) return SUBMODULE;
    const derived = entry.isDirectory() ? whyDerived(join(root, path), siblings) : undefined;
    if (derived) return derived;
    const ignored = committed.has(path) ? undefined : whyIgnored(path, entry.isDirectory(), rules);
    if (ignored) return ignored;
    const { kind } = formatOf(entry.name);
    if (isCopy(entry.name, kind === 'code', siblings)) return 'a backup or a copy';
    const mayBeOwn = entry.isDirectory() || kind === 'prose' || kind === 'data' || /\.(csv|sarif)$/i.test(entry.name);
    return mayBeOwn ? whyOwn(join(root, path), entry.isDirectory()) : undefined;
  }

  async function visit(folder: string, inherited: IgnoreRules): Promise<void> {
    const entries = readdirSync(join(root, folder), { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const names = new Set(entries.map(({ name }) => name));
    const rules = await withRulesOf(root, folder, inherited);
    for (const path of submodulesIn(root, folder)) submodules.add(path);
    for (const entry of entries) {
      if (HISTORY.test(entry.name)) continue;
      const path = posix.join(folder, entry.name);
      try {
        const reason = whySkipped(path, entry, names, rules);
        if (reason) listing.skipped.push({ path, reason });
        else if (entry.isFile()) listing.files.push({ path, size: lstatSync(join(root, path)).size });
        else await visit(path, include.includes(path) || wayDown.has(path) ? withFolderAllowed(path, rules) : rules);
      } catch (error) {
        listing.skipped.push({ path, reason: unreadable(error) });
      }
      if (listing.files.length > maxFiles) {
        throw new InputError(`${location} has more than ${maxFiles} files. Use --include, or raise --max-files.`);
      }
    }
  }

  try {
    await visit('', await inheritedRules(root));
  } catch (error) {
    throw new InputError(`${location} is ${unreadable(error)}.`);
  }
  // An archive of a repository has no folder where a submodule was.
  for (const path of submodules) {
    if (!existsSync(join(root, path))) listing.skipped.push({ path, reason: SUBMODULE });
  }
  return listing;
}

/** The reason to list for an error of the file system. Any other error is thrown on. */
export function unreadable(error: unknown): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  return `unreadable (${code === 'EACCES' ? 'permission denied' : code})`;
}

function whyDerived(folder: string, siblings: Set<string>): string | undefined {
  const name = basename(folder);
  const isEnvironment = ['pyvenv.cfg', 'conda-meta'].some((mark) => existsSync(join(folder, mark)));
  if (DEPENDENCIES.test(name) || isEnvironment) return 'installed dependencies';
  const builder = OUTPUTS.get(name);
  const isOutput = builder && [...siblings].some((sibling) => builder.test(sibling));
  return CACHES.test(name) || name.endsWith('.egg-info') || isOutput ? 'build output or cache' : undefined;
}

function submodulesIn(root: string, folder: string): string[] {
  const declared = readGitFile(join(root, folder, '.gitmodules')).matchAll(/^[ \t]*path[ \t]*=(.+)$/gm);
  return [...declared]
    .map(([, path = '']) => posix.join(folder, path.trim().replace(/^"|\/?"?$/g, '')))
    .filter((path) => !isWithin(path, '..'));
}
