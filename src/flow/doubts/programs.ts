import type { Value } from '../../code/index.ts';
import { closure } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { fits, type Place } from '../parts/places.ts';

const MOST_PARTS = 200;

export const isInShell = ({ fn }: Value): boolean => ['shell', 'host'].includes(fn.module.ecosystem);

function names(path: string, { name, parent }: Place): boolean {
  const segments = path.toLowerCase().split('/').filter(Boolean);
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
  return durable.writes.flatMap(({ node, place }) =>
    place.medium === 'file' && paths.some((path) => names(path, place)) ? node : [],
  );
}
