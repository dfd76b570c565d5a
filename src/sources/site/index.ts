import { type Gap, InputError, type Progress, type Source } from '../../core/index.ts';
import { git } from '../git.ts';
import type { Limits } from '../limits.ts';
import { readListing } from '../read.ts';
import type { Remote, Web } from '../target.ts';
import { Refusal } from './address.ts';
import { cacheFolder, fileOf, loadSnapshot, type Snapshot, sha256, storePage, storeSnapshot } from './cache.ts';
import { crawl } from './crawl.ts';
import { caught, Http } from './http.ts';

export interface WebSettings extends Limits {
  pageTimeout: number;
  offline: boolean;
  cacheDir?: string;
  onProgress: Progress;
}

/** Reads a site or a paper. Where the URL turns out to be a repository, gives that back to be cloned. */
export async function loadWeb(target: Web, id: string, settings: WebSettings): Promise<Source | Remote> {
  const folder = cacheFolder(target.address, settings.cacheDir);
  if (settings.offline) return read(folder, loadSnapshot(folder, target.location), target, id, settings);
  settings.onProgress(`Fetching ${target.location}`);
  const http = new Http(settings);
  try {
    if (target.remote && (await isRepository(target.remote, http))) return target.remote;
    const pages: Snapshot['pages'] = [];
    const crawled = await crawl(new URL(target.address), http, {
      ...settings,
      keep: (path, page) => pages.push(storePage(folder, path, page)),
    });
    const snapshot: Snapshot = { version: 1, url: target.address, ...crawled, pages };
    storeSnapshot(folder, snapshot);
    return await read(folder, snapshot, target, id, settings);
  } catch (error) {
    throw new InputError(`${target.location} cannot be read: ${caught(error).message}.`);
  } finally {
    await http.close();
  }
}

/** Asks as git's smart HTTP protocol does. A forge answers 401 for a private repository. */
async function isRepository({ url }: Remote, http: Http): Promise<boolean> {
  const rewritten = await git(['ls-remote', '--get-url', '--', url], { cwd: process.cwd() });
  if (rewritten.ok && rewritten.stdout.trim() !== url) return true;
  const reply = await http.get(new URL(`${url}/info/refs?service=git-upload-pack`), undefined, 2 ** 26).catch(caught);
  return !(reply instanceof Refusal) && (reply.status === 401 || reply.type.includes('x-git-upload-pack'));
}

async function read(
  folder: string,
  snapshot: Snapshot,
  target: Web,
  id: string,
  settings: WebSettings,
): Promise<Source> {
  const { location, name } = target;
  const { kind, origin, pages } = snapshot;
  settings.onProgress(`Reading ${location}`);
  const paths = new Map(pages.map((page) => [fileOf(page), page.path]));
  const stored = pages.map((page) => ({ path: fileOf(page), size: page.size }));
  const listing = { files: stored, skipped: [], included: [], single: true };
  const { files, skipped } = await readListing(folder, listing, { ...settings, id, name });
  const atUrl = <T extends { path: string }>(item: T): T => ({ ...item, path: paths.get(item.path) ?? item.path });
  // The size of a page that never came is unknown, so it counts as an average one.
  const total = files.reduce((sum, file) => sum + Buffer.byteLength(file.text), 0);
  const bytes = Math.max(1, Math.ceil(total / Math.max(1, files.length)));
  const gaps = snapshot.gaps.map(
    ({ path, reason, hides }): Gap => ({ source: id, path, reason, ...(hides && { hides: { what: 'prose', bytes } }) }),
  );
  const hashes = pages.map((page) => `${page.path}\0${page.sha256}\0`).sort();
  return {
    id,
    kind,
    location,
    revision: `sha256:${sha256(hashes.join(''))}`,
    name,
    linkBase: `${origin}/`,
    files: files.map(atUrl),
    skipped: [...skipped.map(atUrl), ...gaps],
  };
}
