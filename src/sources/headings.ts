import { InputError, type Source, type SourceFile } from '../core/index.ts';
import { parseProse } from './prose/index.ts';
import { isNotebook } from './prose/own-prose.ts';
import type { Document, Sentence } from './prose/types.ts';

/** Whether text is kept, by the headings above it, outermost first. */
type Keeps = (headings: string[]) => boolean;

const NUMBERING = /^\s*(?:\d+(?:\.\d+)*\.?|[A-Z](?:\.\d+)+|(?:[IVX]+|[A-Z])\.)\s+/;
const UNDERLINE = /^([=\-~^"#*+])\1+\s*$/;
const LATEX_TOKEN = /(\\(?:begin|end|input|include)\{[^}]*\}|\\[a-zA-Z]+|\\.|[\n{}$&%])|./gsu;

/** Empties the prose that the headings leave out. Files stay, since code may load them. */
export async function narrowHeadings(
  sources: Source[],
  include: string[],
  exclude: string[],
  mustMatch: boolean,
): Promise<Source[]> {
  const unmatched = new Set([...include, ...exclude]);
  const under = (patterns: string[], headings: string[]): boolean => {
    const hits = patterns.filter((pattern) => headings.some((heading) => isTitle(pattern, heading)));
    for (const pattern of hits) unmatched.delete(pattern);
    return hits.length > 0;
  };
  const keeps: Keeps = (headings) => {
    const isExcluded = under(exclude, headings);
    return (include.length === 0 || under(include, headings)) && !isExcluded;
  };

  const narrowed: Source[] = [];
  for (const source of sources) {
    const changed = new Map<SourceFile, SourceFile>();
    const skipped = [...source.skipped];
    for (const document of (await parseProse(source.files)).documents) {
      const { file } = document;
      const { text, lines } = narrowDocument(document, keeps);
      if (lines.length === 0) continue;
      changed.set(file, { ...file, text });
      skipped.push({ source: source.id, path: file.path, reason: `left out by heading: lines ${ranges(lines)}` });
    }
    narrowed.push({ ...source, files: source.files.map((file) => changed.get(file) ?? file), skipped });
  }
  const [missing] = unmatched;
  if (mustMatch && missing !== undefined) {
    throw new InputError(`The heading "${missing}" matches nothing. Give a whole heading, with * for any part of it.`);
  }
  return narrowed;
}

/** Letter case, punctuation, emoji and a section number that the pattern does not give make no difference. */
function isTitle(pattern: string, heading: string): boolean {
  const plain = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}*+]/gu, '');
  const wanted = new RegExp(`^${plain(pattern).replaceAll('+', '\\+').replace(/\*+/g, '.*')}$`);
  return [heading, heading.replace(NUMBERING, '')].some((title) => wanted.test(plain(title)));
}

/** The headings that a sentence stands under. A heading stands under itself. */
function headingsOf(sentences: Sentence[], at: number): string[] {
  const { kind, section = [], block } = sentences[at] ?? {};
  if (kind !== 'heading') return section;
  let end = at;
  while (sentences[end]?.block === block) end++;
  // A title may have been split into sentences, and what follows it has it whole.
  const own = sentences.slice(at, end).map(({ text }) => text);
  return [...section, sentences[end]?.section[section.length] ?? own.join(' ')];
}

function narrowDocument({ file, sentences }: Document, keeps: Keeps): { text: string; lines: number[] } {
  const lines = file.text.split('\n');
  const kept = sentences.map((_, at) => keeps(headingsOf(sentences, at)));
  // The headings above kept text say whose work it describes, so they stay too.
  let depth = 0;
  const above = new Set<Sentence>();
  for (const [at, sentence] of [...sentences.entries()].reverse()) {
    if (kept[at]) depth = sentence.section.length;
    else if (sentence.kind === 'heading' && sentence.section.length < depth) {
      above.add(sentence);
      depth = sentence.section.length;
    }
  }
  const left = new Set<number>();
  if (file.language === 'latex' || isNotebook(file)) {
    // Code and the document's structure lie between the sentences, so only the words go.
    for (const [at, sentence] of sentences.entries()) {
      if (kept[at] || sentence.kind === 'heading') continue;
      const { startLine, endLine, quote } = sentence;
      const rest = isNotebook(file) ? quote.replace(/[^\n]/g, '') : quote.replace(LATEX_TOKEN, '$1');
      const stretch = lines.slice(startLine - 1, endLine).join('\n');
      for (const [offset, line] of stretch
        .replace(quote, () => rest)
        .split('\n')
        .entries()) {
        lines[startLine - 1 + offset] = line;
        left.add(startLine + offset);
      }
    }
    return { text: lines.join('\n'), lines: [...left].sort((a, b) => a - b) };
  }

  const starts = new Map(sentences.flatMap(({ kind, startLine }, at) => (kind === 'heading' ? [[startLine, at]] : [])));
  const spared = new Set(
    [...above].flatMap(({ startLine, endLine }) => [startLine, endLine + Number(UNDERLINE.test(lines[endLine] ?? ''))]),
  );
  let keeping = keeps([]);
  const text = lines.map((line, at) => {
    const heading = starts.get(at + 1);
    if (heading !== undefined) keeping = kept[heading] ?? keeping;
    if (keeping || spared.has(at + 1) || (line === '' && at === lines.length - 1)) return line;
    left.add(at + 1);
    return '';
  });
  const narrowed = text.join('\n');
  return { text: narrowed, lines: narrowed === file.text ? [] : [...left] };
}

/** Such as `3-9, 14`, from sorted numbers. */
function ranges(lines: number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[1] === line - 1) run[1] = line;
    else runs.push([line, line]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}
