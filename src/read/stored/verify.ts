import { type Anchor, type Audit, fileKey, openGate } from '../../audit/index.ts';
import { openRedactor, type Source, type SourceFile, withNesting } from '../../core/index.ts';
import { type Citation, citationsOf } from '../../report/index.ts';
import { isWithin } from '../../sources/index.ts';
import { type Lines, mayHold, openFinder, type QuoteFinder } from './quotes.ts';
import { reopenSources, type VerifyOptions } from './sources.ts';

type Place = Pick<Anchor, 'source' | 'path' | 'startLine' | 'endLine' | 'page' | 'notebookCell'>;

type Fate =
  /** `alternatives` counts the other places with the same words. */
  | { state: 'moved'; to: Place; alternatives: number }
  /** `unread`: its file was skipped, so nothing is known of the quote. */
  | { state: 'vanished' | 'unread'; reason: string };

export interface Verification {
  schemaVersion: 1;
  /** What was read. `changed` compares its revision with the audit's. */
  sources: { id: string; location: string; revision: string; changed: boolean }[];
  /** How many different quotes were checked. */
  checked: number;
  problems: (Citation & Fate)[];
}

/** Shorter words, such as `return x`, stand in many files by chance. */
const isDistinctive = ({ quote }: Anchor): boolean => quote.trim().length >= 20;

/**
 * Checks every quote of an audit again. An anchor's path is never opened: only the files that the sources list
 * are read.
 */
export async function verifyAudit(
  audit: Audit,
  targets: string[] = [],
  options: VerifyOptions = {},
): Promise<Verification> {
  const citations = citationsOf(audit);
  const anchors = citations.map(({ anchor }) => anchor);
  const sources = await withNesting(options.maxNesting, () => reopenSources(audit, targets, anchors, options));
  options.onProgress?.('Checking quotes');
  return {
    schemaVersion: 1,
    sources: sources.map(({ id, location, revision }) => {
      return {
        id,
        location,
        revision,
        changed: revision !== audit.sources.find((source) => source.id === id)?.revision,
      };
    }),
    checked: citations.length,
    problems: findProblems(citations, sources),
  };
}

function findProblems(citations: Citation[], sources: Source[]): Verification['problems'] {
  const files = sources.flatMap((source) => source.files);
  const byKey = new Map(files.map((file) => [fileKey(file), file]));
  const gate = openGate(files);
  const redactor = openRedactor({ texts: files });
  const finders = new Map<SourceFile, QuoteFinder>();
  const finderOf = (file: SourceFile): QuoteFinder => {
    const finder = finders.get(file) ?? openFinder(file, redactor);
    finders.set(file, finder);
    return finder;
  };

  // A place answers for one citation only, so a line that was deleted is not said to have moved to its cited twin.
  const taken = new Set<string>();
  const seat = (place: Place, { quote }: Anchor): string => `${fileKey(place)}\0${place.startLine}\0${quote}`;
  const lost = citations.filter(({ anchor }) => {
    const file = byKey.get(fileKey(anchor));
    const stands = file !== undefined && finderOf(file).stands(anchor);
    if (stands) taken.add(seat(anchor, anchor));
    return !stands;
  });

  // How far the last quote went, from one file to the same or another. Of several places, the next takes the like.
  const shifts = new Map<string, number>();
  const move = (from: Anchor, { path }: { path: string }): string => `${fileKey(from)}\0${path}`;

  function placesIn(file: SourceFile, anchor: Anchor): Place[] {
    const expected = anchor.startLine + (shifts.get(move(anchor, file)) ?? 0);
    const distance = ({ startLine }: Lines): number => Math.abs(startLine - expected);
    return finderOf(file)
      .places(anchor)
      .sort((a, b) => distance(a) - distance(b))
      .map((lines) => ({ source: file.source, path: file.path, ...lines }))
      .filter((place) => !taken.has(seat(place, anchor)));
  }

  function fateOf(anchor: Anchor): Fate {
    const file = byKey.get(fileKey(anchor));
    const source = sources.find(({ id }) => id === anchor.source);
    const gap = file ? undefined : source?.skipped.find(({ path }) => isWithin(anchor.path, path.replace(/\/$/, '')));
    if (gap) return { state: 'unread', reason: gap.reason };
    let places = file ? placesIn(file, anchor) : [];
    if (places.length === 0) {
      const mayFollow = (other: SourceFile): boolean =>
        !file || isDistinctive(anchor) || shifts.has(move(anchor, other));
      const others =
        source?.files.filter((other) => other !== file && mayFollow(other) && mayHold(other, anchor)) ?? [];
      places = others.flatMap((other) => placesIn(other, anchor));
    }
    const [place] = places;
    if (!place) return { state: 'vanished', reason: file ? 'its file no longer has it' : 'its file is gone' };
    taken.add(seat(place, anchor));
    shifts.set(move(anchor, place), place.startLine - anchor.startLine);
    const { page, notebookCell } = gate.code(place) ?? {};
    const to = { ...place, ...(page && { page }), ...(notebookCell && { notebookCell }) };
    return { state: 'moved', to, alternatives: places.length - 1 };
  }

  // Distinctive quotes go first, since short ones follow them to another file.
  return lost
    .sort(
      (a, b) =>
        Number(isDistinctive(b.anchor)) - Number(isDistinctive(a.anchor)) || a.anchor.startLine - b.anchor.startLine,
    )
    .map((citation) => ({ ...fateOf(citation.anchor), ...citation }))
    .sort(({ anchor: a }, { anchor: b }) => fileKey(a).localeCompare(fileKey(b), 'en') || a.startLine - b.startLine);
}
