import { lstatSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { foldersAbove } from './include.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { checkoutRoot } from './revision.ts';

/** The `.gitignore` rules in force in one folder, all rewritten to start from the top of the checkout. */
export interface IgnoreRules {
  /** From the top of the checkout to the target, ending in `/`, or ''. */
  prefix: string;
  matcher: Ignore;
}

/** The rules that reach the target from the folders above it, unless they ignore the target itself. */
export function inheritedRules(root: string): IgnoreRules {
  const none = { prefix: '', matcher: newMatcher() };
  const top = checkoutRoot(root);
  if (!top || top === root) return none;
  const prefix = `${relative(top, root).split(sep).join('/')}/`;
  const matcher = newMatcher();
  for (const folder of ['', ...foldersAbove(prefix.slice(0, -1))]) {
    matcher.add(patternsIn(join(top, folder), folder && `${folder}/`));
  }
  return matcher.ignores(prefix) ? none : { prefix, matcher };
}

/** Adds the `.gitignore` of `folder`. In one list, later rules win, as deeper files do in git. */
export function withRulesOf(root: string, folder: string, rules: IgnoreRules): IgnoreRules {
  const patterns = patternsIn(join(root, folder), rules.prefix + (folder && `${folder}/`));
  return patterns.length === 0 ? rules : { ...rules, matcher: newMatcher().add(rules.matcher).add(patterns) };
}

/** Lets in an ignored folder that the user asked for by name. */
export function withFolderAllowed(folder: string, rules: IgnoreRules): IgnoreRules {
  const allow = `!/${literal(rules.prefix + folder)}/`;
  return { ...rules, matcher: newMatcher().add(rules.matcher).add(allow) };
}

export function isIgnored(path: string, isFolder: boolean, { prefix, matcher }: IgnoreRules): boolean {
  return matcher.ignores(prefix + path + (isFolder ? '/' : ''));
}

/** The text of one of git's own files, or '' where it is missing, a link, a pipe or huge. */
export function readGitFile(path: string): string {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > DEFAULT_LIMITS.maxFileSize) return '';
    return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  } catch {
    return '';
  }
}

function newMatcher(): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true });
}

function patternsIn(folder: string, base: string): string[] {
  const lines = readGitFile(join(folder, '.gitignore')).split(/\r?\n/);
  return lines
    .filter((line) => !/^(#|[!/\s]*$)/.test(line))
    .map((line) => {
      if (base === '') return line;
      const sign = line.startsWith('!') ? '!' : '';
      const pattern = line.slice(sign.length);
      const isAnchored = pattern.trimEnd().slice(0, -1).includes('/');
      return `${sign}/${literal(base)}${isAnchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
    });
}

function literal(path: string): string {
  return path.replace(/[\\*?[\]]/g, '\\$&');
}
