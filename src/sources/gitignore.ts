import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { realPath } from '../core/index.ts';
import { git } from './git.ts';
import { foldersAbove } from './include.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { checkoutRoot } from './revision.ts';

/** Git's ignore rules in force in one folder, all rewritten to start from the top of the checkout. */
export interface IgnoreRules {
  /** From the top of the checkout to the target, ending in `/`, or ''. */
  prefix: string;
  matcher: Ignore;
}

/** `mark` names the file that it comes from. */
type Pattern = { pattern: string; mark: string };

/** The rules that reach the target from above. Rules that ignore the target itself are dropped: the user named it. */
export async function inheritedRules(root: string): Promise<IgnoreRules> {
  const top = checkoutRoot(root);
  if (!top || top === root) return { prefix: '', matcher: newMatcher() };
  const prefix = `${relative(top, root).split(sep).join('/')}/`;
  const above = ['', ...foldersAbove(prefix.slice(0, -1))].map((folder) =>
    patternsIn(join(top, folder), folder && `${folder}/`),
  );
  const lists = [...(await personalPatterns(top, '')), ...above];
  const matcherOf = (kept: Pattern[][]): Ignore => newMatcher().add(kept.flat());
  if (!matcherOf(lists).ignores(prefix)) return { prefix, matcher: matcherOf(lists) };
  return { prefix, matcher: matcherOf(lists.filter((list) => !matcherOf([list]).ignores(prefix))) };
}

/**
 * Adds the `.gitignore` of `folder`, and the user's own rules if a checkout starts there. In one list, later rules win,
 * as deeper files do in git.
 */
export async function withRulesOf(root: string, folder: string, rules: IgnoreRules): Promise<IgnoreRules> {
  const path = join(root, folder);
  const base = rules.prefix + (folder && `${folder}/`);
  const personal = existsSync(join(path, '.git')) ? await personalPatterns(path, base) : [];
  const patterns = [...personal.flat(), ...patternsIn(path, base)];
  return patterns.length === 0 ? rules : { ...rules, matcher: newMatcher().add(rules.matcher).add(patterns) };
}

/** Lets in an ignored folder that the user asked for by name. */
export function withFolderAllowed(folder: string, rules: IgnoreRules): IgnoreRules {
  const allow = `!/${literal(rules.prefix + folder)}/`;
  return { ...rules, matcher: newMatcher().add(rules.matcher).add(allow) };
}

export function whyIgnored(path: string, isFolder: boolean, { prefix, matcher }: IgnoreRules): string | undefined {
  const { ignored, rule } = matcher.test(prefix + path + (isFolder ? '/' : ''));
  return ignored ? `ignored by ${rule?.mark}` : undefined;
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

/** The rules of `core.excludesFile`, then those of `info/exclude`, as in gitignore(5). Neither command runs a program. */
async function personalPatterns(top: string, base: string): Promise<Pattern[][]> {
  const [configured, exclude] = await Promise.all([
    git(['config', '--path', '--get', 'core.excludesFile'], { cwd: top }),
    git(['rev-parse', '--git-path', 'info/exclude'], { cwd: top }),
  ]);
  const home = process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  const files = {
    'core.excludesFile': configured.ok ? configured.stdout.trimEnd() : join(home, 'git/ignore'),
    // git answers nothing about a checkout that belongs to another user.
    'info/exclude': exclude.ok ? exclude.stdout.trimEnd() : '.git/info/exclude',
  };
  // Unlike a .gitignore, these may be links.
  return Object.entries(files).map(([mark, file]) => parse(readGitFile(realPath(resolve(top, file))), base, mark));
}

function patternsIn(folder: string, base: string): Pattern[] {
  return parse(readGitFile(join(folder, '.gitignore')), base, '.gitignore');
}

function parse(text: string, base: string, mark: string): Pattern[] {
  return text
    .split(/\r?\n/)
    .filter((line) => !/^(#|[!/\s]*$)/.test(line))
    .map((line) => ({ pattern: base === '' ? line : below(base, line), mark }));
}

function below(base: string, line: string): string {
  const sign = line.startsWith('!') ? '!' : '';
  const pattern = line.slice(sign.length);
  const isAnchored = pattern.trimEnd().slice(0, -1).includes('/');
  return `${sign}/${literal(base)}${isAnchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}

function literal(path: string): string {
  return path.replace(/[\\*?[\]]/g, '\\$&');
}
