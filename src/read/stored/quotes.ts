import type { Anchor } from '../../audit/index.ts';
import { countBefore, type Range, type Redactor, redactSlice, type SourceFile } from '../../core/index.ts';

export type Lines = Pick<Anchor, 'startLine' | 'endLine'>;

/** Looks for quotes in one file, whatever the white space of either, and with its secrets redacted as theirs are. */
export interface QuoteFinder {
  stands(anchor: Anchor): boolean;
  places(anchor: Anchor): Lines[];
}

const squeeze = (text: string): string => text.replace(/\s+/g, '');

/**
 * A sentence is quoted from within its lines, with its white space collapsed. Code is quoted by whole lines, so a
 * line that was extended or commented out no longer matches.
 */
function isWholeLines({ quote, symbol, note }: Anchor): boolean {
  return /^\s|\n/.test(quote) || symbol !== undefined || note !== undefined;
}

function startsOf(lengths: number[]): number[] {
  const starts = [0];
  for (const length of lengths) starts.push((starts.at(-1) ?? 0) + length);
  return starts;
}

/** The last line that starts at or before the offset. */
function lineAt(starts: number[], offset: number): number {
  return countBefore(starts, (start) => start <= offset);
}

/** The text with no white space and no secrets, and where each of its lines starts in that. */
function flatten(text: string, secrets: Range[]): { flat: string; starts: number[] } {
  const lines = redactSlice(text, [0, text.length], secrets, { keepLines: true }).split('\n').map(squeeze);
  return { flat: lines.join(''), starts: startsOf(lines.map(({ length }) => length)) };
}

export function openFinder({ text, pageOfLine }: SourceFile, { find, redact }: Redactor): QuoteFinder {
  const secrets = find(text);
  const lineStarts = startsOf(text.split('\n').map(({ length }) => length + 1));
  let flattened: ReturnType<typeof flatten> | undefined;
  return {
    stands(anchor) {
      const [from, to] = [lineStarts[anchor.startLine - 1], lineStarts[anchor.endLine]];
      const wanted = squeeze(redact(anchor.quote));
      if (!wanted || from === undefined || to === undefined) return false;
      if (anchor.page !== pageOfLine?.[anchor.startLine - 1]) return false;
      const found = squeeze(redactSlice(text, [from, to - 1], secrets));
      if (!isWholeLines(anchor)) return found.includes(wanted);
      return anchor.shortened ? found.startsWith(wanted) : found === wanted;
    },
    places(anchor) {
      flattened ??= flatten(text, secrets);
      const { flat, starts } = flattened;
      const wanted = squeeze(redact(anchor.quote));
      const places: Lines[] = [];
      for (let at = wanted ? flat.indexOf(wanted) : -1; at >= 0; at = flat.indexOf(wanted, at + 1)) {
        const end = at + wanted.length;
        const [startLine, endLine] = [lineAt(starts, at), lineAt(starts, end - 1)];
        const fillsLines = starts[startLine - 1] === at && (anchor.shortened || starts[endLine] === end);
        if (fillsLines || !isWholeLines(anchor)) places.push({ startLine, endLine });
      }
      return places;
    },
  };
}

/** A quick test that spares most files the search for secrets. */
export function mayHold({ text }: SourceFile, { quote }: Anchor): boolean {
  const words = quote.replaceAll('[redacted]', ' ').match(/\w+/g) ?? [];
  return words.every((word) => text.includes(word));
}
