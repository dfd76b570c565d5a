import { statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { InputError, type Source } from '../core/index.ts';
import { withClone } from './clone.ts';
import { checkIncludes } from './include.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { localBase } from './local-base.ts';
import { ownOutput } from './own-output.ts';
import { asCheckout, type Pin, pinned, subpathOf } from './pin.ts';
import { readListing } from './read.ts';
import { checkoutRoot, readHead, revisionOf } from './revision.ts';
import { DEFAULT_PAGE_TIMEOUT } from './site/defaults.ts';
import type { WebSettings } from './site/index.ts';
import { linkBaseOf, parseTarget, shownLocation, type Target, withoutCredentials } from './target.ts';
import { isUnread, unreadSource } from './unread.ts';
import { listFile, listFolder } from './walk.ts';

interface Settings extends WebSettings {
  include: string[];
}

/** How a survey's case is loaded. */
export interface CaseLoading {
  pin?: Pin;
  /** A target that cannot be read is listed as a gap, as long as another can be. */
  skipUnreadable?: boolean;
  /** Hears what a reader should know of how the sources were obtained. */
  onNote?: (note: string) => void;
}

type SourceOptions = Partial<Settings> & CaseLoading;
type Loaded = { source: Source; included: string[] };

const DEFAULTS = { ...DEFAULT_LIMITS, pageTimeout: DEFAULT_PAGE_TIMEOUT };

/** Turns each target (a folder, a file or a URL) into decoded files, and lists all that it leaves out. */
export async function loadSources(targets: string[], options: SourceOptions = {}): Promise<Source[]> {
  if (targets.length === 0) throw new InputError('No target was given. Name a folder, a file or a URL.');
  const settings: Settings = {
    include: checkIncludes(options.include ?? []),
    maxFileSize: limit(options, 'maxFileSize'),
    maxFiles: limit(options, 'maxFiles'),
    maxPdfSize: limit(options, 'maxPdfSize'),
    maxPdfPages: limit(options, 'maxPdfPages'),
    maxPages: limit(options, 'maxPages'),
    pageTimeout: limit(options, 'pageTimeout'),
    offline: options.offline ?? false,
    cacheDir: options.cacheDir,
    onProgress: options.onProgress ?? (() => {}),
  };
  const { sources, found } = await loadEach(targets, settings, options);
  // The path may be meant for a source that could not be read.
  const missing = sources.some(isUnread) ? undefined : settings.include.find((path) => !found.has(path));
  if (missing) throw new InputError(`--include ${missing} matches nothing. Give a path relative to the target.`);
  // --include may rightly empty one target of several.
  const empty = sources.filter(isEmpty);
  if (empty[0] && (settings.include.length === 0 || empty.length === sources.length)) throw nothingToRead(empty[0]);
  return sources;
}

async function loadEach(targets: string[], settings: Settings, { pin, skipUnreadable, onNote }: CaseLoading) {
  const tolerated = (error: unknown): InputError => {
    if (skipUnreadable && error instanceof InputError) return error;
    throw error;
  };
  // Parsed first, so that a mistyped last target fails before the first is cloned.
  const parsed = new Map<string, { given: string; target: Target | InputError }>();
  for (const given of targets) {
    try {
      const target = given === pin?.target ? pinned(parseTarget(given), pin.commit) : parseTarget(given);
      if (!parsed.has(target.address)) parsed.set(target.address, { given, target });
    } catch (error) {
      parsed.set(given, { given, target: tolerated(error) });
    }
  }
  const open = async (given: string, target: Target, id: string): Promise<Loaded> => {
    if (given !== pin?.target || pin.checkout === undefined) return load(target, id, settings);
    const copy = parseTarget(join(pin.checkout, target.kind === 'git' ? subpathOf(target) : ''));
    const loaded = await load(copy, id, settings);
    if (target.kind !== 'git') return loaded;
    const [source, note] = asCheckout(loaded.source, target, pin);
    if (note) onNote?.(note);
    return { ...loaded, source };
  };
  const results: { id: string; kind: Source['kind']; location: string; result: Loaded | InputError }[] = [];
  for (const { given, target } of parsed.values()) {
    const id = `SRC-${results.length + 1}`;
    if (target instanceof InputError) {
      const kind = given === pin?.target ? 'git' : 'file';
      results.push({ id, kind, location: withoutCredentials(given), result: target });
    } else {
      const result = await open(given, target, id).catch(tolerated);
      results.push({ id, kind: target.kind === 'web' ? 'site' : target.kind, location: target.location, result });
    }
  }
  const loaded = results.flatMap(({ result }) => (result instanceof InputError ? [] : [result]));
  const causeOf = (error: InputError, location: string): string =>
    error.message.replaceAll(location, () => shownLocation(location));
  if (loaded.length === 0) {
    throw new InputError(results.map(({ result, location }) => causeOf(result as InputError, location)).join(' '));
  }
  const read = loaded.map(({ source }) => source);
  const sources = results.map(({ result, location, ...miss }) => {
    if (!(result instanceof InputError)) return { ...result.source, location: shownLocation(result.source.location) };
    const reason = causeOf(result, location);
    onNote?.(`A source is missing: ${reason}`);
    return unreadSource({ ...miss, location: shownLocation(location), reason }, read);
  });
  return { sources, found: new Set(loaded.flatMap(({ included }) => included)) };
}

function limit(options: SourceOptions, name: keyof typeof DEFAULTS): number {
  const value = options[name] ?? DEFAULTS[name];
  if (!(value >= 1)) throw new InputError(`${name} must be a number of at least 1, not ${value}.`);
  return value;
}

async function load(target: Target, id: string, settings: Settings): Promise<Loaded> {
  const { location, name } = target;
  if (target.kind === 'web') {
    const { loadWeb } = await import('./site/index.ts');
    const found = await loadWeb(target, id, settings);
    return 'files' in found ? { source: found, included: [] } : load(found, id, settings);
  }
  if (target.kind !== 'git') {
    const { folder, revision, included, ...content } = await read(target.address, target, id, settings);
    const subfolder = relative(checkoutRoot(folder) ?? folder, folder).replaceAll(sep, '/');
    const place = { location, linkBase: localBase(folder), subfolder };
    return { source: { id, kind: target.kind, revision, name, ...place, ...content }, included };
  }
  if (settings.offline && !target.url.startsWith('file:')) {
    throw new InputError(`${location} cannot be cloned with --offline. Clone it yourself and name the folder.`);
  }
  settings.onProgress(`Cloning ${location}`);
  return withClone(target, async ({ root, commit, subpath }) => {
    const path = join(root, subpath);
    const { folder, included, files, skipped } = await read(path, target, id, settings);
    const subfolder = relative(root, folder).replaceAll(sep, '/');
    const place = { location, linkBase: linkBaseOf(target, commit, subfolder), subfolder };
    return { source: { id, kind: 'git', revision: commit, name, ...place, files, skipped }, included };
  });
}

async function read(path: string, target: Target, id: string, settings: Settings) {
  settings.onProgress(`Reading ${target.location}`);
  const isFolder = statSync(path).isDirectory();
  if (!isFolder) refuseOwnOutput(path, target.location);
  const folder = isFolder ? path : dirname(path);
  const head = await readHead(folder, isFolder ? undefined : basename(path));
  const tracked = [...(head?.blobs.keys() ?? [])];
  const listing = isFolder
    ? await listFolder(folder, { ...settings, tracked, location: target.location })
    : listFile(path);
  const { files, skipped, hashes } = await readListing(folder, listing, { ...settings, id, name: target.name });
  return { folder, files, skipped, included: listing.included, revision: revisionOf(folder, head, hashes) };
}

function refuseOwnOutput(file: string, location: string): void {
  const kind = ownOutput(file);
  if (!kind) return;
  const fix = kind === 'an audit' ? 'Show it with `halo render`, or name' : 'Name';
  throw new InputError(`${location} is ${kind} that halo wrote. ${fix} the system's code or docs.`);
}

function isEmpty(source: Source): boolean {
  return source.files.length === 0 && !source.skipped.some((gap) => gap.hides);
}

function nothingToRead({ location, skipped }: Source): InputError {
  const [first] = skipped;
  if (!first) return new InputError(`${location} is an empty folder. Name one that holds code or prose.`);
  const more = skipped.length > 1 ? `, and ${skipped.length - 1} more skipped` : '';
  return new InputError(`${location} holds no code or prose to read (${first.path}: ${first.reason}${more}).`);
}
