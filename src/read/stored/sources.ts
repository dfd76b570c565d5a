import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Audit } from '../../audit/index.ts';
import { InputError, type Source } from '../../core/index.ts';
import {
  AddressGuard,
  checkIncludes,
  folderOf,
  isPublicAddress,
  loadSources,
  narrow,
  parseTarget,
  type Remote,
  type Scope,
  shownLocation,
  withClone,
  withoutCredentials,
} from '../../sources/index.ts';
import type { SourceOptions } from '../options.ts';
import { likeliest } from './open.ts';

type Recorded = Audit['sources'][number];

export type VerifyOptions = Omit<SourceOptions, keyof Scope | 'include' | 'rubric' | 'catalogue'>;

interface Settings extends VerifyOptions {
  include: string[];
}

function refusal({ id, location }: Recorded, cause: string): InputError {
  const shown = withoutCredentials(location);
  return new InputError(`The audit's source ${id} (${shown}) ${cause}. Name the target after the audit.`);
}

async function load(target: string, options: SourceOptions): Promise<Source> {
  const [source] = await loadSources([target], options);
  if (!source) throw new InputError(`${target} holds nothing to read.`);
  return source;
}

/** A path of the scope that has since been removed is no fault: its quotes have vanished. */
function loadLocal(path: string, settings: Settings): Promise<Source> {
  return load(path, { ...settings, include: settings.include.filter((each) => existsSync(join(path, each))) });
}

function loadClone(remote: Remote, settings: Settings): Promise<Source> {
  const location = shownLocation(remote.location);
  if (settings.offline && !remote.url.startsWith('file:')) {
    throw new InputError(`${location} cannot be cloned with --offline. Clone it yourself and name the folder.`);
  }
  settings.onProgress?.(`Cloning ${location}`);
  return withClone(remote, async ({ root, subpath, commit }) => {
    return { ...(await loadLocal(join(root, subpath), settings)), location, revision: commit };
  });
}

function loadGiven(given: string, settings: Settings): Promise<Source> {
  const target = parseTarget(given);
  if (target.kind === 'git') return loadClone(target, settings);
  return target.kind === 'web' ? load(given, { ...settings, include: [] }) : loadLocal(given, settings);
}

/** Where its links lead, or else its name as it was typed. It is never taken for a URL. */
function localPath(source: Recorded, cited: string[]): string {
  const { kind, location, linkBase } = source;
  const [name, typed] = kind === 'file' ? [basename(location), dirname(location)] : ['', location];
  const folder = likeliest([folderOf(linkBase), resolve(typed)], cited);
  if (folder === undefined || !existsSync(join(folder, name))) throw refusal(source, 'is not on this machine');
  return join(folder, name);
}

/** The repository at the recorded commit. The branch in its URL may be gone, so the folder comes from the link. */
function pinned(source: Recorded, cited: string[]): Remote {
  const { location, revision, linkBase } = source;
  if (!/^[\da-f]{40}$/.test(revision)) throw refusal(source, 'has a revision that is no commit');
  const isShorthand = /^[a-z\d][\w-]*\/[\w.-]+\/?$/i.test(location);
  const isLocal = /^file:[^/]/.test(location);
  const url = isLocal ? pathToFileURL(localPath(source, cited)).href : location;
  const target = parseTarget(isShorthand ? `https://github.com/${location}` : url);
  const remote = target.kind === 'web' ? target.remote : target;
  if (remote?.kind !== 'git') throw refusal(source, 'is no repository');
  const below = (linkBase.split(`/${revision}/`)[1] ?? '').split('/').filter(Boolean);
  const last = remote.refAndPath.slice(1).at(-1);
  const isFile = last !== undefined && cited.length > 0 && cited.every((path) => path === last);
  const tail = remote.refAndPath.slice(remote.refAndPath.length - below.length - Number(isFile));
  return { ...remote, refAndPath: [revision, ...tail] };
}

/** An audit from elsewhere must not send requests into the user's own network. */
async function refusePrivate(source: Recorded, url: string, { offline }: Settings): Promise<void> {
  if (offline || url.startsWith('file:')) return;
  const addresses = URL.canParse(url) ? await new AddressGuard().admit(new URL(url).hostname) : [];
  if (addresses.some(({ address }) => !isPublicAddress(address))) throw refusal(source, 'is at a private address');
}

async function loadRecorded(source: Recorded, cited: string[], settings: Settings): Promise<Source> {
  const { kind, location } = source;
  if (kind === 'folder' || kind === 'file') return loadLocal(localPath(source, cited), settings);
  if (kind === 'git') {
    const remote = pinned(source, cited);
    await refusePrivate(source, remote.page, settings);
    return loadClone(remote, settings);
  }
  if (kind !== 'site' && kind !== 'paper') throw refusal(source, 'is of a kind that this halo does not know');
  const target = parseTarget(location);
  if (target.kind !== 'web') throw refusal(source, 'is no site or paper');
  await refusePrivate(source, target.address, settings);
  return load(location, { ...settings, include: [] });
}

/** Narrows as the audit did, less any path or heading that now matches nothing. */
async function narrowAgain(sources: Source[], { exclude, includeHeadings, excludeHeadings }: Scope): Promise<Source[]> {
  const attempt = (scope: Scope): Promise<Source[] | undefined> =>
    narrow(sources, scope).catch((error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error)));
  const wanted = { exclude, includeHeadings, excludeHeadings };
  const whole = await attempt(wanted);
  if (whole) return whole;
  let kept: Scope = {};
  let narrowed = sources;
  for (const field of ['exclude', 'includeHeadings', 'excludeHeadings'] as const) {
    for (const value of wanted[field] ?? []) {
      const scope = { ...kept, [field]: [...(kept[field] ?? []), value] };
      const result = await attempt(scope);
      if (result) [kept, narrowed] = [scope, result];
    }
  }
  return narrowed;
}

/** The sources that the audit quotes, read again under their own ids. Targets stand in for the first of them, in order. */
export async function reopenSources(
  audit: Audit,
  targets: string[],
  cited: { source: string; path: string }[],
  options: VerifyOptions,
): Promise<Source[]> {
  if (targets.length > audit.sources.length) {
    throw new InputError(`More targets were given than the audit has sources (${audit.sources.length}). Name fewer.`);
  }
  const settings = { ...options, include: checkIncludes(audit.scope?.include ?? []) };
  const sources: Source[] = [];
  for (const [at, recorded] of audit.sources.entries()) {
    const { id } = recorded;
    const given = targets[at];
    const paths = cited.filter(({ source }) => source === id).map(({ path }) => path);
    if (given === undefined && paths.length === 0) continue;
    const found = await (given === undefined ? loadRecorded(recorded, paths, settings) : loadGiven(given, settings));
    const own = <Item>(item: Item): Item => ({ ...item, source: id });
    sources.push({ ...found, id, files: found.files.map(own), skipped: found.skipped.map(own) });
  }
  return narrowAgain(sources, audit.scope ?? {});
}
