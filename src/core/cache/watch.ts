import type { SourceFile } from '../source.ts';

export interface Watched {
  files: SourceFile[];
  /** The positions of the files whose text has been asked for. */
  read: Set<number>;
}

/** Stands in for the files, and notes whose text is used. A result cannot depend on the text of any other. */
export function watch(files: SourceFile[]): Watched {
  const read = new Set<number>();
  const watched = files.map(({ text, ...rest }, at) => ({
    ...rest,
    get text() {
      read.add(at);
      return text;
    },
  }));
  return { files: watched, read };
}
