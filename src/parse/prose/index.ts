import type { Gap, SourceFile } from '../../core/source.ts';
import { isOwnProse } from './own-prose.ts';
import { type Dialect, readPlain } from './plain.ts';
import { toSentences } from './sentences.ts';
import type { Document, Reader, Wanted } from './types.ts';

const markdown = async (): Promise<Reader> => (await import('./markdown.ts')).readMarkdown;
const plain = (dialect: Dialect) => async (): Promise<Reader> => (text, wanted) => readPlain(text, wanted, dialect);

/** By `SourceFile.language`. MDX is read as Markdown, which never throws on a stray `<` or `{`. */
const READERS = new Map<string, () => Promise<Reader>>([
  ['markdown', markdown],
  ['mdx', markdown],
  ['text', plain('text')],
  ['rst', plain('rst')],
  ['restructuredtext', plain('rst')],
  ['adoc', plain('asciidoc')],
  ['asciidoc', plain('asciidoc')],
]);

export function proseGap({ source, path, text }: SourceFile, reason: string): Gap {
  return { source, path, reason, hides: { what: 'prose', bytes: Buffer.byteLength(text) } };
}

/** Reads the product's own prose into located sentences. `wanted` spares the parser text that cannot matter. */
export async function parseProse(
  files: SourceFile[],
  wanted: Wanted = () => true,
): Promise<{ documents: Document[]; gaps: Gap[] }> {
  const documents: Document[] = [];
  const gaps: Gap[] = [];
  for (const file of files.filter(isOwnProse)) {
    const read = await READERS.get(file.language)?.();
    if (!read) {
      gaps.push(proseGap(file, `${file.language} prose is not read`));
      continue;
    }
    try {
      documents.push({ file, sentences: toSentences(file, read(file.text, wanted)) });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      gaps.push(proseGap(file, 'nested too deeply to parse'));
    }
  }
  return { documents, gaps };
}
