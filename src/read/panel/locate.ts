import type { Span } from '../../core/index.ts';
import type { Quote } from './reply.ts';
import type { Shelf, Shelved } from './shelf.ts';

/** A shorter quote stands almost anywhere, and so shows nothing, unless it is a whole line. */
const SHORTEST = 12;
const ELISION = /\[(?:…|\.{3})\]|…|\.{3}/;
const LINE_NUMBER = /^\s*\d+\|/gm;

export interface Found extends Span {
  /** The source's own characters, but for white space. */
  quote: string;
  shelved: Shelved;
}

/** A file without its white space, and the offset in it at which each line ends. */
interface Squeezed {
  text: string;
  ends: number[];
}

export const squeeze = (text: string): string => text.replace(/\s+/g, '');
const squeezed = new WeakMap<Shelved, Squeezed>();

function squeezedOf(shelved: Shelved): Squeezed {
  let known = squeezed.get(shelved);
  if (!known) {
    const lines = shelved.lines().map(squeeze);
    let end = 0;
    known = { text: lines.join(''), ends: lines.map(({ length }) => (end += length)) };
    squeezed.set(shelved, known);
  }
  return known;
}

function lineAt({ ends }: Squeezed, offset: number): number {
  return ends.findIndex((end) => end > offset) + 1;
}

/** The offset of each part in order, with the first as near to the line as it can be. */
function place({ text, ends }: Squeezed, [first = '', ...rest]: string[], line: number): number[] | undefined {
  const from = ends[Math.min(line - 1, ends.length) - 1] ?? 0;
  const lines = (at: number): number => Math.abs(lineAt({ text, ends }, at) - line);
  const starts = [text.indexOf(first, from), text.lastIndexOf(first, from), text.indexOf(first)];
  for (const start of starts.filter((at) => at >= 0).sort((a, b) => lines(a) - lines(b))) {
    let end = start + first.length;
    const later = rest.map((part) => {
      const at = end < 0 ? -1 : text.indexOf(part, end);
      end = at < 0 ? -1 : at + part.length;
      return at;
    });
    if (end >= 0) return [start, ...later];
  }
  return undefined;
}

function isTelling({ ends }: Squeezed, part: string, at: number): boolean {
  // A Chinese character says about as much as three letters.
  if (part.length + 2 * (part.match(/\p{Script=Han}/gu)?.length ?? 0) >= SHORTEST) return true;
  return /\p{L}{2}/u.test(part) && (at === 0 || ends.includes(at)) && ends.includes(at + part.length);
}

function findIn(shelved: Shelved, parts: string[], line: number): Found[] {
  const page = squeezedOf(shelved);
  const { source, path, text } = shelved.file;
  return (place(page, parts, line) ?? []).flatMap((at, index) => {
    const part = parts[index] ?? '';
    if (!isTelling(page, part, at)) return [];
    const [startLine, endLine] = [lineAt(page, at), lineAt(page, at + part.length - 1)];
    const seen = shelved.lines().slice(startLine - 1, endLine);
    // Where the reviewer saw a redaction, the file has other characters. The gate redacts those lines again.
    const quote = seen.some((shown) => shown.includes('[redacted]'))
      ? text
          .split('\n')
          .slice(startLine - 1, endLine)
          .join('\n')
      : part;
    return [{ source, path, startLine, endLine, quote, shelved }];
  });
}

/**
 * Where a reviewer's quote stands, or nothing. An elided quote stands only if each part does, in order, and each part
 * is then cited alone: joined, they would say what the source does not. A quote under the wrong path is kept if just
 * one file holds it.
 */
export function locate(shelf: Shelf, { path, line, text }: Quote): Found[] {
  const bare = text.replace(LINE_NUMBER, '');
  const readings = [[text], [bare], bare.split(ELISION)]
    .map((parts) => parts.map(squeeze).filter(Boolean))
    .filter((parts) => parts.length > 0);
  const inFile = (shelved: Shelved): Found[] => {
    for (const parts of readings) {
      const found = findIn(shelved, parts, line);
      if (found.length > 0) return found;
    }
    return [];
  };
  const named = shelf.find(path);
  const found = named ? inFile(named) : [];
  if (found.length > 0) return found;
  const elsewhere = shelf.all.map(inFile).filter((each) => each.length > 0);
  return elsewhere.length === 1 ? elsewhere.flat() : [];
}
