import { openRedactor, redactSlice, type Source, type SourceFile } from '../../core/index.ts';
import { isOwnProse } from '../../sources/index.ts';

/** Takes the secrets out of a text. Its lines keep their numbers, though a secret may span several. */
export type Hide = (text: string) => string;

/** A file as a reviewer sees it. */
export interface Shelved {
  /** Its path, after its source's id where there are several sources. */
  name: string;
  file: SourceFile;
  /** With secrets redacted, and numbered as in the file. */
  lines(): string[];
}

/**
 * All that a reviewer can read: the files that the audit read, from memory. No name reaches the disk, so what was
 * ignored, skipped or lies outside the target is not there to be asked for.
 */
export interface Shelf {
  /** The product's own prose, then its code, then the rest. */
  all: Shelved[];
  find(name: string): Shelved | undefined;
  nameOf(place: { source: string; path: string }): string;
  hide: Hide;
}

function rank(file: SourceFile): number {
  if (file.role !== 'product') return 3;
  if (isOwnProse(file)) return 0;
  return file.kind === 'code' ? 1 : 2;
}

export function openShelf(sources: Source[]): Shelf {
  const files = sources.flatMap((source) => source.files);
  const { find } = openRedactor({ texts: files });
  const hide: Hide = (text) => redactSlice(text, [0, text.length], find(text), { keepLines: true });
  const nameOf: Shelf['nameOf'] = ({ source, path }) => hide(sources.length > 1 ? `${source}/${path}` : path);
  const depth = ({ path }: SourceFile): number => path.split('/').length;
  const all = files
    .sort((a, b) => rank(a) - rank(b) || depth(a) - depth(b))
    .map((file): Shelved => {
      let lines: string[] | undefined;
      return { name: nameOf(file), file, lines: () => (lines ??= hide(file.text).split('\n')) };
    });
  const byName = new Map(all.map((shelved) => [shelved.name, shelved]));
  return { all, nameOf, hide, find: (name) => byName.get(name.trim().replace(/^\.\//, '')) };
}
