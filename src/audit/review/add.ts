import { digest, type SourceFile } from '../../core/index.ts';
import { type Gate, openGate } from '../gate.ts';
import { slug } from '../ids.ts';
import type { Anchor, Audit } from '../schema.ts';
import type { Evidence, Match } from './match.ts';
import { findQuote } from './quotes.ts';
import type { Addition, Place } from './schema.ts';

export type LookUp = (addition: Addition) => Match<Evidence>;

interface Occurrence {
  file: SourceFile;
  startLine: number;
  endLine: number;
  quote: string;
}

const plainPath = (path: string): string => path.normalize().replaceAll('\\', '/').replace(/^\.\//, '');

/** From what the user wrote, less the lines, so that it is known without the sources and stays when lines move. */
export function addedId({ cell, anchors }: Addition): string {
  const written = anchors.map(({ source, path, quote }) => [source, plainPath(path), quote.replace(/\s+/g, '')]);
  const hash = digest(written);
  return `user-${slug(cell.replace('->', ''))}-${hash.slice(0, 8)}`;
}

/** At most one for each line. */
function occurrences(file: SourceFile, quote: string): Occurrence[] {
  return findQuote(file.text, quote)
    .filter(({ startLine }, at, all) => all[at - 1]?.startLine !== startLine)
    .map((found) => ({ file, ...found }));
}

function cite(place: Place, files: SourceFile[], gate: Gate): Match<{ anchor: Anchor; inCode: boolean }> {
  const path = plainPath(place.path);
  const named = files.filter((file) => file.path.normalize() === path && file.source === (place.source ?? file.source));
  if (named.length === 0) return { state: 'gone', note: `\`${path}\` is not among the files that were read.` };
  const distance = ({ startLine }: Occurrence): number => Math.abs(startLine - (place.startLine ?? 1));
  const all = named.flatMap((file) => occurrences(file, place.quote)).sort((a, b) => distance(a) - distance(b));
  const gone = { state: 'gone', note: `The quote does not stand in \`${path}\`.` } as const;
  if (!all[0]) return gone;
  const { file, quote, ...lines } = all[0];
  const inCode = file.kind === 'code';
  if (all.some((other) => other.file !== file)) {
    return { state: 'ambiguous', note: `The quote stands in \`${path}\` of several sources. Add \`source\`.` };
  }
  // A sentence says the same wherever it stands, and a line of code does not.
  if (inCode && all.length > 1 && place.startLine === undefined) {
    return { state: 'ambiguous', note: `The quote stands on ${all.length} lines of \`${path}\`. Add \`startLine\`.` };
  }
  const span = { source: file.source, path: file.path, ...lines };
  const anchor = inCode ? gate.code(span) : gate.prose({ ...span, quote, section: [] });
  return anchor ? { state: 'applied', found: { anchor, inCode } } : gone;
}

/** All the anchors stand, or nothing is added. */
export function lookUpInSources(files: SourceFile[]): LookUp {
  const gate = openGate(files);
  return (addition) => {
    const cited = addition.anchors.map((place) => cite(place, files, gate));
    const failed = cited.find(({ found }) => !found);
    if (failed) return { state: failed.state, note: failed.note };
    const common = { id: addedId(addition), anchors: cited.flatMap(({ found }) => found?.anchor ?? []) };
    const found: Evidence = cited.some((each) => each.found?.inCode)
      ? { kind: 'route', ...common, basis: 'user', from: 'user', to: 'user', through: [], guards: [] }
      : { kind: 'claim', ...common, section: [], reportsRun: addition.reportsRun ?? false };
    return { state: 'applied', found };
  };
}

/** Whether the places are those of evidence that was added before, in other words: a page exports whole lines. */
function restates(places: Place[], { user, anchors }: Evidence): boolean {
  const fits = ({ source, path, startLine, quote }: Anchor, at: number): boolean => {
    const place = places[at];
    return (
      place !== undefined &&
      plainPath(place.path) === path.normalize() &&
      (place.source ?? source) === source &&
      (place.startLine ?? startLine) === startLine &&
      findQuote(quote, place.quote).length > 0
    );
  };
  return user?.verdict === 'add' && anchors.length === places.length && anchors.every(fits);
}

/** Without the sources, only what was looked up when the audit was made is known. */
export function lookUpInAudit({ cells, userReview }: Audit): LookUp {
  return (addition) => {
    const id = addedId(addition);
    const all = cells.find((cell) => cell.id === addition.cell)?.evidence ?? [];
    const found = all.find((each) => each.id === id) ?? all.find((each) => restates(addition.anchors, each));
    if (found?.kind === 'route') return { state: 'applied', found };
    if (found) return { state: 'applied', found: { ...found, reportsRun: addition.reportsRun ?? false } };
    const earlier = userReview?.decisions.find(({ verdict, evidence }) => verdict === 'add' && evidence === id);
    if (earlier) return { state: earlier.state, note: earlier.note };
    return { state: 'unchecked', note: 'A stored audit holds no sources to look the quotes up in. Run `halo read`.' };
  };
}
