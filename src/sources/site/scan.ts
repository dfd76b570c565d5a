import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Html, parse } from 'parse5';
import { Refusal } from './address.ts';
import { resolveLink } from './urls.ts';

export interface Scan {
  links: URL[];
  /** The words outside the navigation, by which a page is known again under another URL. */
  text: string;
  /** Only scripts fill the page. */
  isShell: boolean;
  twin?: URL;
  refresh?: URL;
}

const MAX_DEPTH = 500;
const UNSEEN = /^(head|script|style|noscript|template|svg|nav|header|footer|aside|button)$/;
const PLACEHOLDER = /^(loading\b.{0,40}|.{0,40}enable javascript.{0,60}|[^.!?。]{0,30})$/i;

export function scanHtml(html: string, url: URL): Scan {
  const hrefs: string[] = [];
  const words: string[] = [];
  const found: { base?: string; twin?: string; refresh?: string; script?: boolean } = {};
  const stack: [Html.Node, boolean][] = [[parseShallow(html), true]];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [node, isSeen] = top;
    if (isSeen && 'value' in node) words.push(node.value);
    if (!('childNodes' in node)) continue;
    const tag = node.nodeName;
    const attrs = 'attrs' in node ? Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])) : {};
    if (tag === 'a' && attrs.href) hrefs.push(attrs.href);
    if (/^i?frame$/.test(tag) && attrs.src) hrefs.push(attrs.src);
    if (tag === 'base') found.base ??= attrs.href;
    if (tag === 'script') found.script = true;
    if (tag === 'link' && attrs.rel === 'alternate' && attrs.type === 'text/markdown') found.twin ??= attrs.href;
    if (tag === 'meta' && attrs['http-equiv']?.toLowerCase() === 'refresh') {
      found.refresh ??= /^\s*\d\s*[;,]\s*url\s*=\s*['"]?([^'"]+)/i.exec(attrs.content ?? '')?.[1];
    }
    for (const child of [...node.childNodes].reverse()) stack.push([child, isSeen && !UNSEEN.test(tag)]);
  }
  const base = resolveLink(found.base ?? '', url) ?? url;
  const resolve = (link?: string) => (link === undefined ? undefined : resolveLink(link, base));
  const text = words.join(' ').replace(/\s+/g, ' ').trim();
  return {
    links: [...new Set(hrefs)].flatMap((href) => resolve(href) ?? []),
    text,
    isShell: found.script === true && PLACEHOLDER.test(text),
    twin: resolve(found.twin),
    refresh: resolve(found.refresh),
  };
}

export function scanMarkdown(text: string, url: URL): Scan {
  const matches = text.matchAll(/\]\(<?([^\s()<>]{1,2000})|^\[[^\]\n]{1,200}\]: *(\S+)|^[-*] +(https?:\S+)/gm);
  const links = [...matches].flatMap((match) => resolveLink(match[1] ?? match[2] ?? match[3] ?? '', url) ?? []);
  return { links, text, isShell: false };
}

/** The parser's time grows with the square of the depth. */
function parseShallow(html: string): Html.Document {
  let depth = 0;
  const onItemPush = (): void => {
    if (++depth > MAX_DEPTH) throw new Refusal(`nested more than ${MAX_DEPTH} deep`);
  };
  return parse(html, { treeAdapter: { ...defaultTreeAdapter, onItemPush, onItemPop: () => void depth-- } });
}
