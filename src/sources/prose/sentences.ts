import { countBefore, type SourceFile } from '../../core/index.ts';
import { type Line, linesOf, squeeze } from './located.ts';
import type { Block, Sentence } from './types.ts';

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
const ABBREVIATION = /\b(?:e\.g|i\.e|et al|vs|cf|figs?|eqs?|sec|tab|approx|dr|mrs?|ms|prof)\.\s*$/i;
/** The segmenter copies its input for each segment, so a long block is fed to it in pieces. */
const PIECE = 4000;

function* sentenceRanges(text: string): Generator<[number, number]> {
  // The segmenter ends a sentence at every line end, and prose is often wrapped.
  const flat = text.replace(/\s/g, ' ');
  let start = 0;
  while (start < flat.length) {
    const base = start;
    const piece = flat.slice(base, base + PIECE);
    const more = base + PIECE < flat.length;
    for (const { segment, index } of segmenter.segment(piece)) {
      const end = index + segment.length;
      const last = end === piece.length;
      if (last && more && start > base) break;
      if (!last && (ABBREVIATION.test(segment.slice(-12)) || /\w[?!]$/.test(segment))) continue;
      yield [start, base + end];
      start = base + end;
    }
  }
}

function lineAt(lines: Line[], offset: number): number {
  return Math.min(countBefore(lines, ({ end }) => end < offset) + 1, lines.length);
}

export function toSentences(file: SourceFile, blocks: Block[]): Sentence[] {
  const lines = linesOf(file.text);
  const sentences: Sentence[] = [];
  let headings: { depth: number; title: string }[] = [];
  for (const [block, { content, depth, ...setting }] of blocks.entries()) {
    if (depth) headings = headings.filter((heading) => heading.depth < depth);
    const section = headings.map((heading) => heading.title);
    for (const [from, to] of sentenceRanges(content.text)) {
      const raw = content.text.slice(from, to);
      const start = content.starts[to - raw.trimStart().length];
      const end = content.ends[from + raw.trimEnd().length - 1];
      if (start === undefined || end === undefined || !/\p{L}/u.test(raw)) continue;
      sentences.push({
        source: file.source,
        path: file.path,
        startLine: lineAt(lines, start),
        endLine: lineAt(lines, end - 1),
        text: squeeze(raw),
        quote: file.text.slice(start, end),
        section,
        block,
        ...setting,
      });
    }
    if (depth) headings.push({ depth, title: squeeze(content.text) });
  }
  return sentences;
}
