import { compile } from './pattern.ts';
import { chinese, english } from './rubric.data.ts';

function mapValues<Key extends string, From, To>(record: Record<Key, From>, map: (value: From) => To): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, map(value)])) as Record<Key, To>;
}

function compileRubric({ vocabulary, cells, slogans, context }: typeof english) {
  const pattern = (source: string): RegExp => compile(source, vocabulary);
  const optional = (source?: string): RegExp | undefined => (source === undefined ? undefined : pattern(source));
  return {
    cells: mapValues(cells, (cell) => ({
      ...cell,
      unless: optional(cell.unless),
      denials: optional(cell.denials),
      claims: cell.claims.map((rule) => ({
        ...rule,
        match: pattern(rule.match),
        near: optional(rule.near),
        unless: optional(rule.unless),
      })),
    })),
    slogans: slogans.map((slogan) => ({ ...slogan, match: pattern(slogan.match) })),
    context: mapValues(context, pattern),
  };
}

export type Rubric = ReturnType<typeof compileRubric>;
export type Context = Rubric['context'];
export type Rule = Rubric['cells']['record']['claims'][number];

const rubrics = new Map<boolean, Rubric>();

/** The patterns compile much faster without their Chinese parts, which only a text with Chinese in it needs. */
export function loadRubric(withChinese: boolean): Rubric {
  const rubric = rubrics.get(withChinese) ?? compileRubric(withChinese ? chinese : english);
  rubrics.set(withChinese, rubric);
  return rubric;
}
