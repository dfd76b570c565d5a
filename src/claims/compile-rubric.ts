import { compile } from './pattern.ts';
import type { Written } from './read-rubric.ts';

function mapValues<Key extends string, From, To>(record: Record<Key, From>, map: (value: From) => To): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, map(value)])) as Record<Key, To>;
}

export function compileRubric({ vocabulary, cells, slogans, context }: Written) {
  const pattern = (source: string): RegExp => compile(source, vocabulary);
  const optional = (source?: string): RegExp | undefined => (source === undefined ? undefined : pattern(source));
  /** The patterns of which one must match for a sentence to count, by their text as written. */
  const leading = new Map<string, RegExp>();
  const lead = (source: string): RegExp => {
    const compiled = leading.get(source) ?? pattern(source);
    leading.set(source, compiled);
    return compiled;
  };
  return {
    leading,
    cells: mapValues(cells, (cell) => ({
      ...cell,
      unless: optional(cell.unless),
      denials: cell.denials === undefined ? undefined : lead(cell.denials),
      claims: cell.claims.map((rule) => ({
        ...rule,
        match: lead(rule.match),
        near: optional(rule.near),
        unless: optional(rule.unless),
      })),
    })),
    slogans: slogans.map((slogan) => ({ ...slogan, match: lead(slogan.match) })),
    context: mapValues(context, pattern),
  };
}
