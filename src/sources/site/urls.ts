import { quietly } from '../../core/index.ts';

const TRACKING = /^(utm_\w+|ref|ref_src|source|fbclid|gclid|msclkid|mc_[ce]id|_ga|_gl|_hs\w+|highlight)$/i;
const ASSET =
  /\.(png|jpe?g|gif|svg|webp|avif|ico|css|m?js|map|json|xml|rss|atom|ya?ml|zip|t?gz|whl|dmg|exe|apk|mp[34]|webm|wav|woff2?|ttf|inv|ipynb|py|sh|csv|epub)$/i;
/** What generators add beside the pages: sources, indexes, search and a copy for printing. */
const BY_PRODUCT = /\/(_sources|_modules|_static|cdn-cgi)\/|\/(genindex|py-modindex|search|print|404)\.html$/;
const ARXIV_ID = /^(\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?\/\d{7})(v\d+)?(?:\.pdf)?\/?$/;

/** The PDF of an arXiv paper, from its `arXiv:` identifier or from any of its pages. */
export function arxivPdf(given: string): string | undefined {
  const prefix = /^(?:arxiv:|(?:https?:\/\/)?(?:www\.|export\.)?arxiv\.org\/(?:abs|pdf|html)\/)([^?#]+)/i;
  const [, id, version = ''] = ARXIV_ID.exec(prefix.exec(given)?.[1] ?? '') ?? [];
  return id && `https://arxiv.org/pdf/${id}${version}`;
}

/** A link as a web URL, less its fragment, credentials and tracking parameters. */
export function resolveLink(link: string, base: URL): URL | undefined {
  if (link.length > 2000 || !URL.canParse(link, base.href)) return undefined;
  const url = Object.assign(new URL(link, base), { hash: '', username: '', password: '' });
  if (!/^https?:$/.test(url.protocol)) return undefined;
  for (const name of [...url.searchParams.keys()]) if (TRACKING.test(name)) url.searchParams.delete(name);
  // Sitemaps and old links often keep the scheme that a site has since left.
  if (url.host === base.host && base.protocol === 'https:') url.protocol = base.protocol;
  return url;
}

export function decodePath(path: string): string {
  return quietly(() => decodeURI(path)) ?? path;
}

/** The same for `a`, `a/`, `a/index.html`, `a.html` and `a.md`. */
export function pageKey(url: URL): string {
  const path = decodePath(url.pathname)
    .replace(/(\.html?)?(\.mdx?)?$/i, '')
    .replace(/\/(index)?$/, '');
  const query = new URLSearchParams(url.search);
  query.sort();
  return query.size > 0 ? `${path}?${query}` : path;
}

/** The folder that a crawl from this page stays in. */
export function scopeOf(url: URL): URL {
  const path = url.pathname.replace(/\/[^/]*\.(html?|mdx?|txt|php|aspx?)$/i, '/').replace(/\/?$/, '/');
  return new URL(url.origin + path);
}

export function isUnder(url: URL, scope: URL): boolean {
  return url.origin === scope.origin && decodePath(`${url.pathname}/`).startsWith(decodePath(scope.pathname));
}

export function mayBePage({ pathname }: URL): boolean {
  return !ASSET.test(pathname) && !BY_PRODUCT.test(pathname) && !/\/llms(-\w+)?\.txt$/.test(pathname);
}

/** Where generators put a page's Markdown. */
export function twinsOf({ origin, pathname }: URL): URL[] {
  const bare = pathname.replace(/(\/|\.html?)$/, '');
  const paths = pathname.endsWith('/')
    ? [`${bare}.md`, `${pathname}index.md`, `${pathname}index.html.md`]
    : [`${bare}.md`, `${pathname}.md`];
  return [...new Set(paths)].filter((path) => path !== '/.md' && path !== '.md').map((path) => new URL(origin + path));
}

/** What a series of URLs with no end has in common: dates, page numbers, or every mix of some parameters. */
export function seriesOf({ pathname, search }: URL): string | undefined {
  const isCounted = /\/(19|20)\d\d([/-]\d\d?){0,2}(\/|\.html)?$|\/(page|calendar)\/[\d/-]+$/.test(pathname);
  return isCounted || search ? pathname.replace(/\d+/g, 'N') + (search && '?…') : undefined;
}
