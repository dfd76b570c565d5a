import { existsSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, realPath, shownPath } from '../core/index.ts';
import { localBase } from './local-base.ts';
import { arxivPdf, decodePath, resolveLink } from './site/urls.ts';

interface Named {
  /** Safe to report: it holds no credentials. */
  location: string;
  name: string;
  /** A real path or a full URL. Two targets with one address are the same. */
  address: string;
}

export interface Remote extends Named {
  kind: 'git';
  /** What git fetches from. It may hold credentials. */
  url: string;
  /** The repository's page, less any credentials. */
  page: string;
  /** The segments after `/tree/` or `/blob/`: a ref, then a path. Only the remote knows where the ref ends. */
  refAndPath: string[];
  /** Given as `owner/repo`, which may as well be a mistyped path. */
  shorthand?: boolean;
  /** Its URL has GitLab's form, whatever the host is called. */
  isGitLab?: boolean;
}

/** A site or a paper. */
export interface Web extends Named {
  kind: 'web';
  /** What to clone instead if the host proves to be a forge. */
  remote?: Remote;
}

export type Target = Remote | Web | (Named & { kind: 'folder' | 'file' });

export const PROTOCOLS = ['https', 'http', 'ssh', 'git', 'file'];
const FORGE = /^(www\.)?(github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)\//;

export function parseTarget(given: string): Target {
  if (given.trim() === '') throw new InputError('The target is empty. Name a folder, a file or a URL.');
  const paper = arxivPdf(given);
  if (paper && !existsSync(given)) {
    return { kind: 'web', location: given, address: paper, name: paper.replace(/.*\/pdf\//, 'arXiv:') };
  }
  if (/^https?:\/\//i.test(given)) return parseWebUrl(given);
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(given)) return parseUrl(given);
  const stats = statOf(given);
  if (stats) return local(given, stats);

  const [, host, path] = /^\w[\w.-]*@(\w[\w.-]*):([^-].*)$/.exec(given) ?? [];
  if (host && path) {
    const page = `https://${host}/${withoutSuffix(path).replace(/^\//, '')}`;
    return { kind: 'git', location: given, address: given, url: given, page, name: basename(page), refAndPath: [] };
  }
  if (FORGE.test(given)) return parseWebUrl(`https://${given}`);
  // `src/agnet` is a mistyped path where `src` exists, and must not send a request anywhere.
  const [, owner] = /^([a-z\d][\w-]*)\/(?!\.+\/?$)[\w.-]+\/?$/i.exec(given) ?? [];
  if (owner && !existsSync(owner)) {
    return { ...parseUrl(`https://github.com/${given}`), location: given, shorthand: true };
  }
  throw new InputError(`${withoutCredentials(given)} does not exist. Name a folder, a file or a URL.`);
}

/** What goes before a path to link to it at this commit. `folder` is relative to the repository. */
export function linkBaseOf({ url, page, isGitLab }: Remote, commit: string, folder: string): string {
  if (url.startsWith('file:')) return localBase(realPath(resolve(fileURLToPath(url), folder)));
  const below = folder === '' || folder === '.' ? '' : `${folder.split('/').map(encodeURIComponent).join('/')}/`;
  const host = page.split('/')[2] ?? '';
  if (isGitLab || host.includes('gitlab')) return `${page}/-/blob/${commit}/${below}`;
  if (host === 'bitbucket.org') return `${page}/src/${commit}/${below}`;
  if (host === 'codeberg.org') return `${page}/src/commit/${commit}/${below}`;
  return `${page}/blob/${commit}/${below}`;
}

/** A target as a report may show it. */
export function shownLocation(location: string): string {
  return /^(git\+)?file:/i.test(location) ? `file:${basename(location)}` : shownPath(location);
}

export function withoutCredentials(text: string): string {
  return text.replace(/(:\/\/)\S*@/g, '$1').replace(/^[^\s/:]+:[^\s@]+@/, '');
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new InputError(`${withoutCredentials(path)} cannot be read (${code}).`);
  }
}

function local(given: string, stats: Stats): Target {
  if (!stats.isDirectory() && !stats.isFile()) throw new InputError(`${given} is neither a folder nor a regular file.`);
  const named = { location: given, address: realpathSync(given) };
  const name = basename(resolve(given));
  return stats.isFile() ? { ...named, kind: 'file', name: posix.parse(name).name } : { ...named, kind: 'folder', name };
}

function parseWebUrl(given: string): Remote | Web {
  if (!URL.canParse(given))
    throw new InputError(`${withoutCredentials(given).replace(/[?#].*/s, '')} is not a valid URL.`);
  const full = new URL(given);
  const { host, hostname, pathname, username, password } = full;
  const isPdf = /\.pdf$/i.test(pathname);
  const isDownload = isPdf && !pathname.includes('/blob/');
  const isGit = FORGE.test(`${host}/`) || /\.git\/*$|\/-\/(tree|blob)\//.test(pathname) || username || password;
  if (isGit && !isDownload) return parseUrl(given);
  const address = (resolveLink(given, full) ?? full).href;
  const name = isPdf ? decodePath(posix.parse(pathname).name) : hostname.replace(/^(www|docs?)\.(?=.*\.)/, '');
  // A query may hold a signature or a token.
  const location = full.origin + pathname;
  const mayBeGit =
    !isDownload && /[^/]/.test(pathname) && !/\.html?$|%(?![0-7][\da-f])/i.test(pathname.split('/blob/')[0] ?? '');
  return { kind: 'web', location, address, name, remote: mayBeGit ? parseUrl(given) : undefined };
}

function parseUrl(given: string): Remote {
  const shown = withoutCredentials(given).replace(/[?#].*/s, '');
  try {
    const url = new URL(given.replace(/^git\+/, ''));
    const protocol = url.protocol.slice(0, -1);
    if (!PROTOCOLS.includes(protocol)) {
      throw new InputError(`${shown} cannot be cloned over ${protocol}. Use an https, ssh or file URL.`);
    }
    const isWeb = protocol.startsWith('http');
    // GitLab's groups nest, and one may be called `tree`, so there only `/-/` ends the repository's path.
    const gitLabView = /^(\/.+?)\/-\/(?:tree|blob)\/(.+)$/.exec(url.pathname);
    const view = isWeb ? (gitLabView ?? /^(\/[^/]+\/.+?)\/(?:tree|blob)\/(.+)$/.exec(url.pathname)) : null;
    const path = (view?.[1] ?? url.pathname).replace(/\/+$/, '');
    if (path === '') throw new InputError(`${shown} names no repository. Give the URL that git clone takes.`);
    const refAndPath = decodeURIComponent(view?.[2] ?? '')
      .split('/')
      .filter(Boolean);
    const origin = isWeb || protocol === 'file' ? `${url.protocol}//${url.host}` : `https://${url.hostname}`;
    const page = origin + withoutSuffix(path);
    const name = decodeURIComponent(basename(page));
    Object.assign(url, { pathname: path, search: '', hash: '' });
    // Once the URL has parsed, an `@` after the host belongs to the path, as in `packages/@scope`.
    const location = given.replace(/[?#].*/s, '').replace(/:\/\/[^/]*@/, '://');
    if (protocol === 'file' && !existsSync(fileURLToPath(url))) throw new InputError(`${shown} does not exist.`);
    const address = [page, ...refAndPath].join('/');
    return {
      kind: 'git',
      location,
      address,
      url: url.href,
      page,
      name,
      refAndPath,
      isGitLab: isWeb && gitLabView !== null,
    };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${shown} is not a valid URL. Give the URL that git clone takes.`);
  }
}

function withoutSuffix(path: string): string {
  return path.replace(/\/?(\.git)?\/*$/, '');
}
