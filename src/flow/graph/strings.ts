import { ranked, unique } from '../../core/index.ts';

/** An unknown part of a text is written `⟨name⟩`, where the name tells where it came from. */
export const HOLES = /⟨[^⟩]*⟩/g;
export const hole = (name: string): string => `⟨${name}⟩`;

export const MOST_TEXTS = 8;

const ONLY_HOLES = /^(?:⟨[^⟩]*⟩)*$/;
const vagueness = (text: string): number => Number(text.endsWith('⟩')) + Number(ONLY_HOLES.test(text));

/** The texts that are best known come first, since only a few are kept. */
export function best(texts: string[]): string[] {
  if (texts.length < 2) return texts;
  return ranked(unique(texts), vagueness).slice(0, MOST_TEXTS);
}

/** Joins one choice from each part. Each ending is used before any is used twice, since a name's end says most. */
export function product(parts: string[][], separator: string): string[] {
  const [first = [], ...rest] = parts;
  return rest.reduce(
    (heads, tails) => best(heads.flatMap((head) => tails.map((tail) => (head + separator + tail).slice(0, 4000)))),
    first,
  );
}

/** Fills a template in the manner of `str.format`, `printf` or Rust's `format!`. */
export function fill(template: string, values: { label: string | undefined; text: string }[]): string {
  const ordered = values.filter(({ label }) => !label);
  let at = 0;
  return template.replace(/\{(\w*)[^{}]*\}|%[\d.]*[sdvq@]/g, (_, name: string | undefined) => {
    const value = name ? (values.find(({ label }) => label === name) ?? ordered[Number(name)]) : ordered[at++];
    return value?.text ?? hole(name ?? '');
  });
}

const lastSlash = (path: string): number => path.replace(HOLES, (one) => ' '.repeat(one.length)).lastIndexOf('/');

export const baseName = (path: string): string => path.slice(lastSlash(path) + 1);

export function folderOf(path: string): string {
  const slash = lastSlash(path);
  if (slash >= 0) return path.slice(0, slash);
  return /^⟨[^⟩]*⟩$/.test(path) ? path.replace(/^⟨(folder of )?/, '⟨folder of ') : '.';
}
