import ignore from 'ignore';
import { type Gap, InputError, type Source } from '../core/index.ts';
import { checkPath, foldersAbove, isWithin } from './include.ts';
import { isUnread } from './unread.ts';

export interface Scope {
  /** Leave out these folders or files. `*` and `**` work as in `.gitignore`. */
  exclude?: string[];
  /** Read only the prose under these headings. */
  includeHeadings?: string[];
  /** Leave out the prose under these headings. */
  excludeHeadings?: string[];
}

/** Leaves out what the scope says, and lists it. Lines keep their numbers. What the user left out hides nothing. */
export async function narrow(sources: Source[], scope: Scope): Promise<Source[]> {
  const { exclude = [], includeHeadings = [], excludeHeadings = [] } = scope;
  // A pattern may be meant for the source that could not be read.
  const mustMatch = !sources.some(isUnread);
  const kept = exclude.reduce((left, pattern) => withoutPaths(left, pattern, mustMatch), sources);
  if (exclude.length > 0 && kept.every(({ files }) => files.length === 0)) {
    throw new InputError(`exclude ${exclude.join(', ')} leaves nothing to read. Exclude less.`);
  }
  if (includeHeadings.length + excludeHeadings.length === 0) return kept;
  return (await import('./headings.ts')).narrowHeadings(kept, includeHeadings, excludeHeadings, mustMatch);
}

function matcher(pattern: string): (path: string) => boolean {
  const clean = checkPath(pattern, 'exclude');
  if (!/[*?]/.test(clean)) return (path) => isWithin(path, clean);
  const glob = ignore({ ignorecase: false, allowRelativePaths: true }).add(clean.replace(/^[!#]/, '\\$&'));
  return (path) => path !== '' && glob.ignores(path);
}

function withoutPaths(sources: Source[], pattern: string, mustMatch: boolean): Source[] {
  const matches = matcher(pattern);
  let found = false;
  const narrowed = sources.map((source) => {
    if (isUnread(source)) return source;
    const isKept = ({ path }: { path: string }): boolean => !matches(path);
    const left = [...source.files, ...source.skipped].filter(({ path }) => matches(path));
    const outermost = new Set(left.map(({ path }) => foldersAbove(path).find(matches) ?? path));
    const gaps = [...outermost].map((path): Gap => ({ source: source.id, path, reason: 'left out by exclude' }));
    found ||= gaps.length > 0;
    return { ...source, files: source.files.filter(isKept), skipped: [...source.skipped.filter(isKept), ...gaps] };
  });
  if (mustMatch && !found) {
    throw new InputError(`exclude ${pattern} matches nothing that is read. Give a path relative to the source.`);
  }
  return narrowed;
}
