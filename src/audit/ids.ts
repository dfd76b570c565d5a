import { createHash } from 'node:crypto';

/** Lower-case words and hyphens, in any script. */
export function slug(text: string, maxWords = Number.POSITIVE_INFINITY): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]{1,40}/gu) ?? [];
  return words.slice(0, maxWords).join('-') || 'unnamed';
}

/** An id from a sentence's words and its file, so that it stays when lines move. */
export function passageId({ path, quote }: { path: string; quote: string }): string {
  const hash = createHash('sha256').update(`${path}\0${quote}`).digest('hex');
  return `${slug(quote, 4)}-${hash.slice(0, 6)}`;
}

/** Gives back each id as it is, or with a number if it was given out before. */
export function uniqueIds(): (id: string) => string {
  const taken = new Set<string>();
  return (id) => {
    let unique = id;
    for (let n = 2; taken.has(unique); n += 1) unique = `${id}-${n}`;
    taken.add(unique);
    return unique;
  };
}
