import type { Value } from '../../code/index.ts';
import { closure, unique } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { isInShell } from '../graph/hosted.ts';
import { fits, type Place } from '../parts/places.ts';

const MOST_PARTS = 200;

function names(segments: string[], { name, parent }: Place): boolean {
  const last = segments.at(-1) ?? '';
  return last === parent || ((!name.startsWith('*') || segments.at(-2) === parent) && fits(name.toLowerCase(), last));
}

/** The writes to the files that an untraced program of a shell is told of, by its words or its own text. */
export function writesNamedBy({ parts: { network, texts, durable } }: Analysis, site: Value): number[] {
  if (!isInShell(site)) return [];
  const words = site.inputs.slice(1);
  const parts = closure(words, ({ op, inputs }) => (op === 'call' ? [] : inputs), MOST_PARTS);
  const paths = [
    ...[...parts].map(({ literal }) => String(literal ?? '')),
    ...network.contextsOf(site).flatMap((context) => words.flatMap((word) => texts.of(context, word))),
  ].flatMap((text) => text.match(/[\p{L}\d_./-]+/gu) ?? []);
  const split = unique(paths).map((path) => path.toLowerCase().split('/').filter(Boolean));
  // Each copy of a wrapper writes to the same place again.
  const known = new Map<string, boolean>();
  return durable.writes.flatMap(({ node, place }) => {
    if (place.medium !== 'file') return [];
    const key = `${place.parent}/${place.name}`;
    const isNamed = known.get(key) ?? split.some((segments) => names(segments, place));
    known.set(key, isNamed);
    return isNamed ? node : [];
  });
}
