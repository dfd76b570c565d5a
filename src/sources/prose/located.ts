import type { Located } from './types.ts';

export function emptyText(): Located {
  return { text: '', starts: [], ends: [] };
}

/** Appends text that stands for the whole range, as an entity or a line break does. */
export function appendAt(into: Located, text: string, start: number, end: number): void {
  into.text += text;
  for (let i = 0; i < text.length; i++) {
    into.starts.push(start);
    into.ends.push(end);
  }
}

const ENTITY = /^&#?\w{1,31};/;

/**
 * Appends `value`, which a parser made from `source[start, end)` by decoding entities and dropping
 * escapes, indentation and quote marks.
 */
export function appendAligned(into: Located, value: string, source: string, start: number, end: number): void {
  let at = start;
  for (let i = 0; i < value.length; i++) {
    const char = value.charAt(i);
    const entity = source[at] === '&' ? ENTITY.exec(source.slice(at, at + 34))?.[0] : undefined;
    if (entity && !value.startsWith(entity, i)) {
      appendAt(into, char, at, at + entity.length);
      at += entity.length;
      continue;
    }
    let found = at;
    while (found < end && source[found] !== char && /[\s>\\`]/.test(source.charAt(found))) found++;
    if (found < end && source[found] === char) at = found + 1;
    appendAt(into, char, Math.max(start, at - 1), at);
  }
}

/** `source[start, end)`, with a space for each match of the global pattern `markup`. */
export function withoutMarkup(source: string, start: number, end: number, markup: RegExp): Located {
  const into = emptyText();
  let at = start;
  const copyTo = (stop: number): void => {
    for (; at < stop; at++) appendAt(into, source.charAt(at), at, at + 1);
  };
  for (const match of source.slice(start, end).matchAll(markup)) {
    copyTo(start + match.index);
    appendAt(into, ' ', at, at + match[0].length);
    at += match[0].length;
  }
  copyTo(end);
  return into;
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export interface Line {
  text: string;
  start: number;
  end: number;
}

export function linesOf(source: string): Line[] {
  let start = 0;
  return source.split('\n').map((text) => {
    const line = { text, start, end: start + text.length };
    start = line.end + 1;
    return line;
  });
}
