import { append, memo, ranked, type SourceFile } from '../../../core/index.ts';
import { baseName, folderOf, joinPath } from '../../paths.ts';
import { type Line, linesOf, type Mention, matterOf, mentionsIn } from './lines.ts';
import type { InstructionReader } from './reader.ts';
import type { AgentHost, Loading } from './schema.ts';

/** A file of instructions. With no `loading`, the model opens it because another page names it. */
export interface Page {
  file: SourceFile;
  loading?: Loading | undefined;
  lines: Line[];
  mentions: Mention[];
}

/** The files that one host takes from a repository. */
export interface Found {
  host: AgentHost;
  isMarked: boolean;
  loaded: Map<SourceFile, Loading>;
  hooks: SourceFile[];
}

/** In characters. What is always loaded is read first. */
const MOST_READ = 2_000_000;
const FOR_PEOPLE = /^(readme|changelog|contributing|licen[cs]e)/i;

const expressionOf = memo((pattern: string): RegExp => {
  const folders = pattern.split('**/').map((part) => part.replace(/[^\w/*]/g, '\\$&').replaceAll('*', '[^/]*'));
  return new RegExp(`(?:^|/)${folders.join('(?:.*/)?')}$`);
});

export const isLike = (pattern: string, path: string): boolean => expressionOf(pattern).test(path);

export const fitting = (files: SourceFile[], patterns: string[]): SourceFile[] =>
  patterns.flatMap((pattern) => files.filter(({ path }) => isLike(pattern, path)));

const depthOf = ({ path }: SourceFile): number => path.split('/').length;

/** Gives each file to one host. A host whose mark is there chooses first, and then the one with the longest pattern. */
export function findHosts(files: SourceFile[], hosts: AgentHost[]): Found[] {
  const settings = files.filter(({ kind, text }) => kind !== 'code' && /\S/.test(text));
  const all = hosts.map(
    (host): Found => ({ host, isMarked: fitting(settings, host.marks).length > 0, loaded: new Map(), hooks: [] }),
  );
  const claims = all.flatMap((found) => {
    const { loads, hooks } = found.host;
    const own = loads.filter(({ marked }) => found.isMarked || !marked);
    return [
      ...own.flatMap((loading) => loading.files.map((pattern) => ({ found, loading, pattern }))),
      ...(hooks?.files ?? []).map((pattern) => ({ found, loading: undefined, pattern })),
    ];
  });
  const taken = new Set<SourceFile>();
  const strengthOf = ({ found, loading, pattern }: (typeof claims)[number]): number =>
    loading?.matter ? 0 : pattern.length + (found.isMarked ? 1000 : 0);
  for (const { found, loading, pattern } of ranked(claims, (claim) => -strengthOf(claim))) {
    const events = Object.keys(found.host.hooks?.events ?? {});
    for (const file of fitting(settings, [pattern])) {
      const isOwn = loading
        ? !FOR_PEOPLE.test(baseName(file.path)) && (!loading.matter || matterOf(file, loading.matter))
        : events.some((event) => file.text.includes(`"${event}"`));
      if (!isOwn || taken.has(file)) continue;
      taken.add(file);
      if (loading) found.loaded.set(file, loading);
      else found.hooks.push(file);
    }
  }
  for (const found of all) {
    const patterns = found.host.loads.flatMap((loading) => loading.files);
    // The first file stands for the session, so it is the host's main guide nearest to the root.
    const order = ([file, { when }]: [SourceFile, Loading]): number =>
      (when === 'always' ? 0 : 100) +
      depthOf(file) +
      patterns.findIndex((one) => isLike(one, file.path)) / patterns.length;
    found.loaded = new Map(ranked(found.loaded, order));
  }
  return all.filter(({ loaded, hooks }) => loaded.size + hooks.length > 0);
}

/** Finds the file that a page names: beside the page, or else the only one whose path ends so. */
export function fileFinder(files: SourceFile[]): (from: SourceFile, path: string) => SourceFile | undefined {
  const byName = new Map<string, SourceFile[]>();
  for (const file of files) append(byName, baseName(file.path), file);
  return (from, path) => {
    const namesakes = byName.get(baseName(path)) ?? [];
    const tail = path.replace(/^.*[*~][^/]*\/|^(\.+\/)+/, '');
    const ending = namesakes.filter((file) => `/${file.path}`.endsWith(`/${tail}`) || tail.endsWith(`/${file.path}`));
    const near = [joinPath(folderOf(from.path), tail), tail];
    return ending.length === 1 ? ending[0] : ending.find((file) => near.includes(file.path));
  };
}

/** The pages that a host loads, and the documents to which they send the model. `seen` has those of other hosts. */
export function pagesOf(
  { loaded }: Found,
  files: SourceFile[],
  seen: Set<SourceFile>,
  reader: InstructionReader,
): Page[] {
  const find = fileFinder(files);
  const queue = new Set(loaded.keys());
  const pages: Page[] = [];
  let size = 0;
  for (const file of queue) {
    if (size > MOST_READ) break;
    size += file.text.length;
    const loading = loaded.get(file);
    const lines = linesOf(file);
    const mentions = lines.flatMap((line) => mentionsIn(line, file.path));
    pages.push({ file, loading, lines, mentions });
    for (const mention of mentions) {
      const { path } = mention;
      const named = /\.mdc?$/.test(path) && !FOR_PEOPLE.test(baseName(path)) ? find(file, path) : undefined;
      if (named && !seen.has(named) && reader.sendsTo(mention) && seen.add(named)) queue.add(named);
    }
  }
  return pages;
}
