import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/index.ts';
import { git } from './git.ts';
import { withScratch } from './scratch.ts';
import { PROTOCOLS, type Remote, withoutCredentials } from './target.ts';

interface Clone {
  root: string;
  commit: string;
  /** The folder or file that the URL names, or '' for the whole repository. */
  subpath: string;
}

type Run = (...args: string[]) => Promise<string>;

const CAUSES: [RegExp, string][] = [
  [/couldn't find remote ref HEAD/, 'the repository is empty'],
  [/not our ref|couldn't find remote ref|Needed a single revision/, 'it has no such branch, tag or commit'],
  [/Host key verification failed/, "ssh does not know the host's key. Connect to it once with ssh"],
  [/resolve (host|proxy)|connect to|Connection (refused|timed out|reset)|unreachable/i, 'the host cannot be reached'],
  [
    /could not read (Username|Password)|Authentication failed|Permission denied|error: 40[13]/,
    'the repository is private or does not exist. Clone it yourself and name the folder',
  ],
  [/not found|not appear to be a git repository|not valid: /i, 'there is no git repository at that address'],
];

/** Fetches one commit into a temporary folder, which lasts as long as `use` runs. */
export function withClone<T>(remote: Remote, use: (clone: Clone) => Promise<T>): Promise<T> {
  return withScratch(async (root, signal) => {
    const run: Run = async (...args) => {
      const result = await git(args, { cwd: root, protocols: PROTOCOLS, signal });
      if (result.ok) return result.stdout.trim();
      if (result.cause === 'no-git') throw refusal(remote, 'git is not installed. Install it, or name a folder');
      throw refusal(remote, result.cause === 'stalled' ? 'the host stopped answering' : explain(result.stderr));
    };
    await run('init', '--quiet', '--template=');
    // These outrank the repository's own attributes, so it can call on none of the user's filters, such as LFS.
    mkdirSync(join(root, '.git/info'), { recursive: true });
    writeFileSync(join(root, '.git/info/attributes'), '* -filter -text -ident -working-tree-encoding\n');

    const { ref, subpath } = await splitRef(remote, run);
    const commit = await fetchCommit(remote, ref, run);
    await run('checkout', '--progress', '--detach', '--no-recurse-submodules', commit);
    const path = join(root, subpath);
    if (/(^|\/)\.(\.|git)(\/|$)/i.test(subpath) || !existsSync(path) || realpathSync(path) !== path) {
      throw new InputError(`${remote.location}: that commit has no folder or file ${subpath}.`);
    }
    return use({ root, commit, subpath });
  });
}

/** A ref may hold slashes, so the longest one that the remote has is taken. */
async function splitRef(remote: Remote, run: Run): Promise<{ ref: string; subpath: string }> {
  const segments = remote.refAndPath;
  const [first = 'HEAD'] = segments;
  const unnamed = { ref: first, subpath: segments.slice(1).join('/') };
  if (first === 'HEAD' || /^[\da-f]{40}$/i.test(first)) return unnamed;
  const listed = await run('ls-remote', '--heads', '--tags', '--', remote.url);
  const refs = new Set(listed.split('\n').map((line) => line.split('\t')[1]));
  for (let length = segments.length; length > 0; length--) {
    const name = segments.slice(0, length).join('/');
    const ref = [`refs/heads/${name}`, `refs/tags/${name}`, name].find((candidate) => refs.has(candidate));
    if (ref) return { ref, subpath: segments.slice(length).join('/') };
  }
  if (isShortHash(first)) return unnamed;
  throw refusal(remote, `it has no branch, tag or commit ${first}`);
}

async function fetchCommit(remote: Remote, ref: string, run: Run): Promise<string> {
  const fetch = ['fetch', '--progress', '--no-tags', '--no-recurse-submodules'];
  // A server gives out a commit only by its full hash. A short one has to be looked up in the history.
  if (isShortHash(ref)) await run(...fetch, '--', remote.url, '+refs/heads/*:refs/remotes/origin/*');
  else await run(...fetch, '--depth=1', '--', remote.url, ref);
  return run('rev-parse', '--verify', `${isShortHash(ref) ? ref : 'FETCH_HEAD'}^{commit}`);
}

function isShortHash(ref: string): boolean {
  return /^[\da-f]{7,39}$/i.test(ref);
}

function explain(stderr: string): string {
  const known = CAUSES.find(([pattern]) => pattern.test(stderr));
  const said = /^(?:fatal|error): (.*?)\.?$/m.exec(stderr)?.[1] ?? 'git failed';
  return known?.[1] ?? withoutCredentials(said);
}

function refusal({ location, page, shorthand }: Remote, cause: string): InputError {
  const subject = shorthand ? `${location} does not exist here, and ${page}` : location;
  return new InputError(`${subject} cannot be cloned: ${cause}.`);
}
