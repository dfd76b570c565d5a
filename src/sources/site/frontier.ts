import { isUnder, mayBePage, pageKey, seriesOf } from './urls.ts';

const LOCALE =
  /^(en|zh|cn|tw|ja|jp|ko|kr|fr|de|es|pt|ru|it|nl|pl|tr|vi|th|id|ar|fa|he|hi|uk|cs|sv|da|fi|hu|ro|el|bn)([-_]([a-z]{2}|han[st]))?$/i;
const VERSION = /^(v\d+(\.(\d+|x))*|(version-)?\d+(\.(\d+|x))+|latest|stable|next|nightly|dev|canary|unstable)$/i;
const MAX_SERIES = 12;

interface Edition {
  kind: 'translation' | 'version';
  parent: string;
  name: string;
}

/** Decides which pages of a site are requested, and in what order. */
export class Frontier {
  readonly queue: URL[] = [];
  /** By path, the parts of the site that are left out on purpose. */
  readonly omitted = new Map<string, string>();
  private readonly scope: URL;
  private readonly seen = new Set<string>();
  private readonly series = new Map<string, number>();
  /** The one version or language that is read below each folder. */
  private readonly chosen = new Map<string, string>();
  private readonly waiting = new Map<string, Edition & { pages: Map<string, { url: URL; listed: boolean }> }>();

  constructor(scope: URL, start: URL) {
    this.scope = scope;
    for (const { kind, parent, name } of this.editionsOf(start)) this.chosen.set(kind + parent, name);
  }

  /** `listed` pages come from llms.txt or a sitemap, which are finite. */
  add(url: URL, listed = false): void {
    const key = pageKey(url);
    if (!isUnder(url, this.scope) || !mayBePage(url) || this.seen.has(key)) return;
    const edition = this.editionsOf(url).find(({ kind, parent, name }) => this.chosen.get(kind + parent) !== name);
    if (edition) {
      const folder = `${edition.parent}/${edition.name}`;
      const group = this.waiting.get(folder) ?? { ...edition, pages: new Map() };
      if (!group.pages.has(key)) group.pages.set(key, { url, listed });
      this.waiting.set(folder, group);
      return;
    }
    this.seen.add(key);
    const series = listed ? undefined : seriesOf(url);
    const count = series ? (this.series.get(series) ?? 0) + 1 : 0;
    if (series) this.series.set(series, count);
    if (series && count > MAX_SERIES)
      this.omitted.set(series, `a calendar or other series, cut after ${MAX_SERIES} pages`);
    else this.queue.push(url);
  }

  /** Notes a page that was reached by a redirect, and tells whether it is new. */
  claim(url: URL): boolean {
    const key = pageKey(url);
    return !this.seen.has(key) && Boolean(this.seen.add(key));
  }

  /**
   * Once the queue is empty, opens the best edition that repeats nothing: a site may keep all its pages under `/v2/`.
   * `isBare` says that little was read so far, as where the start page only offers a choice of languages.
   */
  openEdition(isBare: boolean): boolean {
    for (const [folder, { kind, parent, name, pages }] of [...this.waiting].sort(([, a], [, b]) => byRank(a, b))) {
      this.waiting.delete(folder);
      const rests = [...pages.keys()].map((key) => key.slice(folder.length));
      const repeats = rests.some((rest) => rest !== '' && this.seen.has(parent + rest));
      const isForeign = kind === 'translation' && !/^en/i.test(name) && !isBare;
      const isOtherHome = !isBare && rests.every((rest) => rest === '') && this.seen.has(parent) && rank(name) !== 0;
      if (this.chosen.has(kind + parent) || repeats || isForeign || isOtherHome) {
        this.omitted.set(`${folder}/`, kind === 'version' ? 'another version' : 'a translation');
        continue;
      }
      this.chosen.set(kind + parent, name);
      for (const { url, listed } of pages.values()) this.add(url, listed);
      return true;
    }
    return false;
  }

  private editionsOf(url: URL): Edition[] {
    const segments = pageKey(new URL(url.origin + url.pathname)).split('/');
    const first = this.scope.pathname.split('/').length - 1;
    const folders = url.pathname.split('/').length - 1;
    return segments.flatMap((name, index) => {
      // Deeper down, or as a page's own name, `id` and `next` are ordinary words.
      if (index < first || index > first + 2 || (index >= folders && index > first)) return [];
      const kind = LOCALE.test(name) ? 'translation' : VERSION.test(name) ? 'version' : undefined;
      return kind ? [{ kind, name, parent: segments.slice(0, index).join('/') }] : [];
    });
  }
}

function rank(name: string): number {
  if (/^(en|stable|latest)/i.test(name)) return 0;
  return /\d|^(zh|cn)/i.test(name) ? 1 : 2;
}

function byRank(a: Edition, b: Edition): number {
  return rank(a.name) - rank(b.name) || b.name.localeCompare(a.name, 'en', { numeric: true });
}
