import type { Passage } from '../claims/index.ts';
import { openRedactor, type Range, type Redactor, redactSlice, type SourceFile, type Span } from '../core/index.ts';
import { type Anchor, MAX_LINES } from './schema.ts';

const MAX_QUOTE = 700;

type CodeSpan = Span & { symbol?: string; note?: string };

/** The only maker of anchors. It gives nothing for a citation that does not stand in its source. */
export interface Gate {
  code(span: CodeSpan): Anchor | undefined;
  prose(passage: Passage): Anchor | undefined;
  /** For a name, a note or a heading. It knows the secrets of every file, as a name may be spelt far from its use. */
  redact(words: string): string;
  /** How many citations it has refused. */
  refused(): number;
}

interface Page {
  text: string;
  lineStarts: number[];
  /** Found in the whole file, since a quote may start inside a secret or below the name that marks it as one. */
  secrets: Range[];
  pageOfLine?: number[];
}

export function fileKey({ source, path }: { source: string; path: string }): string {
  return `${source}\0${path}`;
}

function openPage({ text, pageOfLine }: Pick<SourceFile, 'text' | 'pageOfLine'>, { find }: Redactor): Page {
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
  return { text, lineStarts, secrets: find(text), pageOfLine };
}

function rangeOfLines({ text, lineStarts }: Page, { startLine, endLine }: Span): Range | undefined {
  const start = lineStarts[startLine - 1];
  if (start === undefined || endLine < startLine || lineStarts[endLine - 1] === undefined) return undefined;
  return [start, (lineStarts[endLine] ?? text.length + 1) - 1];
}

function lineAt({ lineStarts }: Page, offset: number): number {
  return lineStarts.findLastIndex((start) => start <= offset) + 1;
}

/** Finds the quote within the range, whatever the white space of either. */
function locate(text: string, [from, to]: Range, quote: string): Range | undefined {
  const wanted = quote.replace(/\s+/g, '');
  const marks = [...text.slice(from, to).matchAll(/\S/g)];
  const at = marks
    .map(([mark]) => mark)
    .join('')
    .indexOf(wanted);
  const first = marks[at];
  const last = marks[at + wanted.length - 1];
  return wanted && first && last ? [from + first.index, from + last.index + 1] : undefined;
}

function notebookCellAt({ text, lineStarts }: Page, line: number): number | undefined {
  const above = [...text.slice(0, lineStarts[line]).matchAll(/^# %% cell ([1-9]\d{0,8})$/gm)].at(-1);
  return above && Number(above[1]);
}

function cite(page: Page, { source, path }: Span, [from, to]: Range): Anchor | undefined {
  const cited = page.text.slice(from, to);
  if (!cited.trim()) return undefined;
  const first = from + cited.search(/\S/);
  const startLine = lineAt(page, first);
  const start = Math.max(from, page.lineStarts[startLine - 1] ?? 0, first - MAX_QUOTE);
  const limit = Math.min(to, first + MAX_QUOTE, page.lineStarts[startLine - 1 + MAX_LINES] ?? to);
  const kept = page.text.slice(start, limit).replace(/[\uD800-\uDBFF]$/, '');
  const end = start + kept.trimEnd().length;
  const notebookCell = /\.ipynb$/i.test(path) ? notebookCellAt(page, startLine) : undefined;
  return {
    source,
    path,
    startLine,
    endLine: lineAt(page, end - 1),
    ...(page.pageOfLine && { page: page.pageOfLine[startLine - 1] }),
    ...(notebookCell && { notebookCell }),
    quote: redactSlice(page.text, [start, end], page.secrets),
    ...(end < from + cited.trimEnd().length && { shortened: true }),
  };
}

export function openGate(files: SourceFile[]): Gate {
  const byKey = new Map(files.map((file) => [fileKey(file), file]));
  const pages = new Map<string, Page>();
  let refused = 0;
  let opened: Redactor | undefined;
  const redactor = (): Redactor => (opened ??= openRedactor({ texts: files }));
  const redact = (words: string): string => redactor().redact(words);

  function pageOf(span: Span): Page {
    const key = fileKey(span);
    const page = pages.get(key) ?? openPage(byKey.get(key) ?? { text: '' }, redactor());
    pages.set(key, page);
    return page;
  }

  function pass(span: Span, quote?: string): Anchor | undefined {
    const page = pageOf(span);
    const lines = rangeOfLines(page, span);
    const range = lines && quote !== undefined ? locate(page.text, lines, quote) : lines;
    const anchor = range && cite(page, span, range);
    if (!anchor) refused += 1;
    return anchor;
  }

  return {
    code(span) {
      const anchor = pass(span);
      if (anchor && span.symbol) anchor.symbol = redact(span.symbol);
      if (anchor && span.note) anchor.note = redact(span.note);
      return anchor;
    },
    prose(passage) {
      const anchor = pass(passage, passage.quote);
      return anchor && { ...anchor, quote: anchor.quote.replace(/\s+/g, ' ') };
    },
    redact,
    refused: () => refused,
  };
}
