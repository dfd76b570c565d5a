import { decode, isBinary } from '../../core/index.ts';
import { Refusal } from './address.ts';
import type { Reply } from './http.ts';
import { type Scan, scanHtml, scanMarkdown } from './scan.ts';

export const FORMATS = ['html', 'md', 'mdx', 'rst', 'tex', 'txt', 'pdf'] as const;

export interface Page extends Scan {
  url: URL;
  format: (typeof FORMATS)[number];
  /** A PDF as it came, or text in UTF-8. */
  body: Buffer;
}

export async function toPage({ url, status, type, body }: Reply): Promise<Page> {
  if (status >= 300) throw new Refusal(`HTTP ${status}`);
  if (type.includes('application/pdf') || body.subarray(0, 5).toString() === '%PDF-') {
    return { url, format: 'pdf', body, links: [], text: '', isShell: false };
  }
  const isText = /^(text\/(html|plain|(x-)?(markdown|tex|rst))|application\/(xhtml|octet-stream|x-tex)|$)/.test(type);
  const text = isText ? textOf(body, type) : undefined;
  if (text === undefined || isBinary(text)) throw new Refusal('not a page or a PDF');
  const content = { url, body: Buffer.from(text) };
  if (type.includes('html') || /^\s*<(!doctype html|html)/i.test(text)) {
    if (/\.pdf$/i.test(url.pathname)) throw new Refusal('a web page came in place of the PDF');
    return { ...content, format: 'html', ...scanHtml(text, url) };
  }
  const named = (['mdx', 'rst', 'tex'] as const).find((format) => url.pathname.endsWith(`.${format}`));
  const isPlain = /(?<!llms(-full)?)\.txt$/.test(url.pathname);
  return { ...content, format: named ?? (isPlain ? 'txt' : 'md'), ...scanMarkdown(text, url) };
}

/** The stored page has no headers, so its charset is applied now. Only HTML can also declare one within. */
function textOf(body: Buffer, type: string): string {
  const charset = /charset="?([\w-]+)/.exec(type)?.[1];
  return decode(body, charset || type.includes('html') ? { transportLayerEncodingLabel: charset } : undefined);
}
