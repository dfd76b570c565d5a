import { createRequire } from 'node:module';
import type { HLJSApi } from 'highlight.js';
import { html } from '../document/html.ts';
import { Html } from '../document/tree.ts';
import { dedent } from '../text.ts';

const EXTENSIONS = {
  python: 'py pyi ipynb',
  typescript: 'ts tsx mts cts',
  javascript: 'js jsx mjs cjs vue svelte',
  go: 'go',
  rust: 'rs',
  java: 'java',
  kotlin: 'kt kts',
  swift: 'swift',
  csharp: 'cs',
  cpp: 'c h cc cpp cxx hpp',
  dart: 'dart',
  ruby: 'rb',
  php: 'php',
  bash: 'sh bash zsh',
  sql: 'sql',
  json: 'json',
  yaml: 'yaml yml',
  ini: 'toml ini',
};

const load = createRequire(import.meta.url);
let highlighter: HLJSApi | undefined;

function highlight(source: string, path: string): string {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  const [language] = Object.entries(EXTENSIONS).find(([, known]) => known.split(' ').includes(extension)) ?? [];
  if (!language) return html`${source}`.markup;
  highlighter ??= (load('highlight.js/lib/core') as HLJSApi).newInstance();
  if (!highlighter.getLanguage(language)) {
    highlighter.registerLanguage(language, load(`highlight.js/lib/languages/${language}`));
  }
  return highlighter.highlight(source, { language, ignoreIllegals: true }).value;
}

/** A quote's lines, without their common indent. A token that spans lines is closed and opened again on each. */
export function highlightLines(quote: string, path: string): Html[] {
  const open: string[] = [];
  return highlight(dedent(quote).join('\n'), path)
    .split('\n')
    .map((line) => {
      const before = open.join('');
      for (const [tag] of line.matchAll(/<[^>]+>/g)) {
        if (tag === '</span>') open.pop();
        else open.push(tag);
      }
      return new Html(before + line + '</span>'.repeat(open.length));
    });
}
