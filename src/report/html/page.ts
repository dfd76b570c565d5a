import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { html } from '../document/html.ts';
import { type Content, Html, type Report } from '../document/tree.ts';
import { capitalise, oneLine } from '../text.ts';

interface Page {
  title: string;
  body: Content;
  /** Files in assets/, after page.css, which every page has. */
  styles?: string[];
  /** Files in assets/. Each runs as a module of its own. */
  scripts?: string[];
}

/** A browser hashes the text after it has turned CRLF into LF, and a checkout may have either. */
function asset(name: string): string {
  return readFileSync(new URL(`../../../assets/${name}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
}

function allow(texts: string[]): string {
  return texts.map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`).join(' ') || "'none'";
}

/** A whole page that may make no request, and run no script or style but its own. */
export function page({ title, body, styles = [], scripts = [] }: Page): string {
  const css = ['page.css', ...styles].map(asset).join('\n');
  const modules = scripts.map(asset);
  const policy = [
    "default-src 'none'",
    `style-src ${allow([css])}`,
    `script-src ${allow(modules)}`,
    // For the empty icon, without which a browser asks the server for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Html(policy.join('; '))}">
    <meta http-equiv="x-dns-prefetch-control" content="off">
    <meta name="referrer" content="no-referrer">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <link rel="icon" href="data:,">
    <title>${title}</title>
    <style>${new Html(css)}</style>
    </head>
    <body>
    ${body}
    ${modules.map((text) => html`<script type="module">${new Html(text)}</script>`)}
    </body>
    </html>
  `.markup;
}

/** Its style sheet is named after what it reports. */
export function reportPage({ of, name, lead, body }: Report): string {
  return page({
    title: `${capitalise(of)} of ${oneLine(name)}`,
    styles: [`${of}.css`],
    body: html`<main class="${of}">
      <header class="masthead"><p class="eyebrow">halo ${of}</p><h1>${oneLine(name)}</h1>${lead}</header>
      ${body}</main>`,
  });
}
