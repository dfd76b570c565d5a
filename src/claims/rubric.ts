import { compileRubric } from './compile-rubric.ts';
import { chinese, english } from './rubric.data.ts';
import { sieveOf } from './sieve.ts';

function withSieve({ written, needs }: typeof english) {
  const { leading, ...rubric } = compileRubric(written);
  return { ...rubric, candidates: sieveOf(needs, leading) };
}

export type Rubric = ReturnType<typeof withSieve>;
export type Context = Rubric['context'];
export type Rule = Rubric['cells']['record']['claims'][number];

const rubrics = new Map<boolean, Rubric>();

/** The patterns compile much faster without their Chinese parts, which only a text with Chinese in it needs. */
export function loadRubric(withChinese: boolean): Rubric {
  const rubric = rubrics.get(withChinese) ?? withSieve(withChinese ? chinese : english);
  rubrics.set(withChinese, rubric);
  return rubric;
}
