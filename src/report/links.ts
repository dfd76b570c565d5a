import type { Anchor, Audit } from '../audit/index.ts';

function percentEncode(text: string): string {
  return Array.from(Buffer.from(text), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');
}

function fragment(base: string, { path, startLine, endLine, page }: Anchor): string {
  if (page !== undefined) return `#page=${page}`;
  if (base.startsWith('https://bitbucket.org/')) return `#lines-${startLine}:${endLine}`;
  // A forge renders these files, and a rendered page has no lines to jump to.
  const rendered = base.startsWith('http') && /\.(md|mdx|markdown|rst|adoc)$/i.test(path);
  // Gitea's form, which Codeberg has too.
  const asSource = /\/src\/commit\/[\da-f]+\//.test(base) ? '?display=source' : '?plain=1';
  return `${rendered ? asSource : ''}#L${startLine}${endLine > startLine ? `-L${endLine}` : ''}`;
}

const FRAGMENT_WORDS = 4;

/** Has a browser scroll to the quote: all of a short one, else its first and last words. */
function textFragment({ quote }: Anchor): string {
  // A hidden secret is not on the page, and neither are the marks that stand for its markup.
  const [shown = ''] = quote.split('[redacted]');
  const words = shown.replace(/^\s*(#+|[-*>]|\d+\.)\s|`|\*\*/g, '').match(/\S+/g) ?? [];
  const ends =
    words.length > 2 * FRAGMENT_WORDS ? [words.slice(0, FRAGMENT_WORDS), words.slice(-FRAGMENT_WORDS)] : [words];
  const encoded = ends.map((some) => some.join(' ').replace(/[^\w.]+/g, percentEncode));
  return words.length > 0 ? `#:~:text=${encoded.join(',')}` : '';
}

/** The URL of an anchor's lines, free of anything that could end a link or an attribute. */
export function anchorUrl(audit: Audit, anchor: Anchor): string | undefined {
  const source = audit.sources.find(({ id }) => id === anchor.source);
  const base = source?.linkBase;
  // Any other base would hold the user's own path, or lead nowhere.
  if (!base || !/^(https?:\/\/|\.\.?\/)/.test(base)) return undefined;
  // A page's path is part of a URL already, with its query and escapes, and the page has no lines to jump to.
  const isPage = source.kind === 'site' || source.kind === 'paper';
  const path = anchor.path.replace(isPage ? /[^\w./%?=&-]+/g : /[^\w./-]+/g, percentEncode);
  const place = isPage && anchor.page === undefined ? textFragment(anchor) : fragment(base, anchor);
  return base.replace(/[^\w./:%~@+=?-]+/g, percentEncode) + path + place;
}
