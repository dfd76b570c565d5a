import type { Anchor } from '../audit/index.ts';

/** Spells out what a terminal would obey, or what would reorder a line. Tabs and line feeds stay. */
export function visible(text: string): string {
  return text.replace(
    /(?![\t\n])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function oneLine(text: string): string {
  return visible(text.replace(/\s+/g, ' ').trim());
}

export function shorten(text: string, max: number): string {
  const characters = [...text];
  return characters.length > max ? `${characters.slice(0, max).join('').trimEnd()}…` : text;
}

/** A quote's lines, without their common indent. */
export function dedent(quote: string): string[] {
  const lines = visible(quote.replace(/\r(?=\n|$)/g, '')).split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}

export function capitalise(text: string): string {
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** "a, b and c", or "a, b and 4 more". */
export function series(items: string[], max = items.length): string {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function distinct<T>(items: T[]): T[] {
  return [...new Set(items)];
}

/** `path:3`, `path:3-7` or `paper.pdf, page 2`. */
export function locator({
  path,
  startLine,
  endLine,
  page,
}: Pick<Anchor, 'path' | 'startLine' | 'endLine' | 'page'>): string {
  if (page !== undefined) return `${path}, page ${page}`;
  return `${path}:${startLine}${endLine > startLine ? `-${endLine}` : ''}`;
}
