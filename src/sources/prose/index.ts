import { type Gap, type SourceFile, tooDeep } from '../../core/index.ts';
import { readLatex } from './latex/index.ts';
import { isNotebook, isOwnProse } from './own-prose.ts';
import { type Dialect, readPlain } from './plain.ts';
import { toSentences } from './sentences.ts';
import type { Document, Reader, Wanted } from './types.ts';

const markdown = async (): Promise<Reader> => (await import('./markdown.ts')).readMarkdown;
const plain = (dialect: Dialect) => async (): Promise<Reader> => (text, wanted) => readPlain(text, wanted, dialect);
const notebook = async (): Promise<Reader> => (await import('./notebook.ts')).readNotebook;

/** A table, a link or a fence shows that a text file, such as `llms.txt` or a saved page, holds Markdown. */
const MARKDOWN_SIGN = /^\|[ :]*-{3,}[ :]*\||\]\(https?:|^```\w/m;
const textOrMarkdown = async (): Promise<Reader> => {
  const readMarkdown = await markdown();
  return (text, wanted, leaveOut) =>
    MARKDOWN_SIGN.test(text) ? readMarkdown(text, wanted, leaveOut) : readPlain(text, wanted, 'text');
};

/** By `SourceFile.language`. MDX is read as Markdown, which never throws on a stray `<` or `{`. */
const READERS = new Map<string, () => Promise<Reader>>([
  ['markdown', markdown],
  ['mdx', markdown],
  ['html', markdown],
  ['pdf', markdown],
  ['prompt', markdown],
  ['text', textOrMarkdown],
  ['rst', plain('rst')],
  ['restructuredtext', plain('rst')],
  ['adoc', plain('asciidoc')],
  ['asciidoc', plain('asciidoc')],
]);

export function proseGap({ source, path, text }: SourceFile, reason: string): Gap {
  return { source, path, reason, hides: { what: 'prose', bytes: Buffer.byteLength(text) } };
}

/**
 * Reads the product's own prose into located sentences. `wanted` spares the parser text that cannot matter. `all` has
 * the files of the same source, where a LaTeX file finds its macros and its place in the document.
 */
export async function parseProse(
  files: SourceFile[],
  wanted: Wanted = () => true,
  all: SourceFile[] = files,
): Promise<{ documents: Document[]; gaps: Gap[] }> {
  const documents: Document[] = [];
  const gaps: Gap[] = [];
  const latex = readLatex(all.filter((file) => file.language === 'latex'));
  for (const { file, reason } of latex.problems) if (isOwnProse(file)) gaps.push(proseGap(file, reason));
  // A paper is on its topic as a whole, though a section may name the system only through a macro.
  if (files.some((file) => file.language === 'latex')) {
    for (const [file, blocks] of latex.blocks) {
      if (isOwnProse(file)) documents.push({ file, sentences: toSentences(file, blocks) });
    }
  }
  for (const file of files.filter(isOwnProse)) {
    if (file.language === 'latex') continue;
    const read = await (isNotebook(file) ? notebook : READERS.get(file.language))?.();
    if (!read) {
      gaps.push(proseGap(file, `${file.language} prose is not read`));
      continue;
    }
    try {
      const left = new Map<string, string>();
      const blocks = read(file.text, wanted, (reason, markup) => left.set(reason, (left.get(reason) ?? '') + markup));
      documents.push({ file, sentences: toSentences(file, blocks) });
      for (const [reason, text] of left) gaps.push(proseGap({ ...file, text }, reason));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      gaps.push(proseGap(file, tooDeep()));
    }
  }
  return { documents, gaps };
}
