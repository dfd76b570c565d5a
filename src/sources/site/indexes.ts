import { gunzipSync } from 'node:zlib';
import { SaxesParser } from 'saxes';
import { decode } from '../../core/index.ts';
import type { Reply } from './http.ts';
import { scanMarkdown } from './scan.ts';
import { resolveLink } from './urls.ts';

/** Gives a file of the site, or nothing if it is not there. */
type Get = (url: URL, maxSize: number) => Promise<Reply | undefined>;

/** The most that the sitemap protocol allows. */
const MAX_SIZE = 50 * 1024 ** 2;
const MAX_SITEMAPS = 20;

/** The pages that a site lists itself: those of llms.txt, then those of its sitemaps. */
export async function listedPages(scope: URL, sitemaps: string[], get: Get): Promise<URL[]> {
  const at = (name: string): string[] => [...new Set([scope.href + name, `${scope.origin}/${name}`])];
  const lists: URL[][] = [];
  for (const href of at('llms.txt')) {
    const reply = await get(new URL(href), MAX_SIZE);
    if (!reply || reply.type.includes('html')) continue;
    lists.push(scanMarkdown(decode(reply.body), reply.url).links);
    break;
  }
  const pending = new Set([...sitemaps, ...at('sitemap.xml'), ...at('sitemap-index.xml')]);
  let requests = 0;
  for (const href of pending) {
    const url = resolveLink(href, scope);
    if (url?.origin !== scope.origin || ++requests > MAX_SITEMAPS) continue;
    const reply = await get(url, MAX_SIZE);
    if (!reply || reply.type.includes('html')) continue;
    const { pages, nested } = parseSitemap(reply.body);
    for (const link of nested) pending.add(link);
    lists.push(pages.flatMap((link) => resolveLink(link, scope) ?? []));
  }
  return lists.flat();
}

function parseSitemap(body: Buffer): { pages: string[]; nested: string[] } {
  const result: { pages: string[]; nested: string[] } = { pages: [], nested: [] };
  const parser = new SaxesParser();
  let list = result.pages;
  let text = '';
  parser.on('opentag', ({ name }) => {
    if (name === 'sitemapindex') list = result.nested;
    text = '';
  });
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (part) => {
      text += part;
    });
  }
  parser.on('closetag', ({ name }) => name === 'loc' && list.push(text.trim()));
  try {
    const isZipped = body[0] === 0x1f && body[1] === 0x8b;
    const xml = decode(isZipped ? gunzipSync(body, { maxOutputLength: MAX_SIZE }) : body, {});
    parser.write(xml.trimStart());
  } catch {
    // The entries before the fault stand, and links lead to the rest.
  }
  return result;
}
