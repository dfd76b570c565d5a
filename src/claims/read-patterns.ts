import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { z } from 'zod';
import { CELLS } from '../core/index.ts';

const pattern = z.union([z.string(), z.array(z.string()).min(1)]).transform((source) => [source].flat().join('|'));
const schema = z.strictObject({
  terms: z.record(z.string(), z.string().min(1)),
  slogans: z.array(z.strictObject({ match: pattern, needs: z.array(z.enum(CELLS)).min(1) })),
  context: z.record(
    z.enum([
      'assistant',
      'mention',
      'modelApi',
      'english',
      'foreign',
      'system',
      'systemLead',
      'user',
      'author',
      'others',
      'byHand',
      'imperative',
      'subordinate',
      'clauseBreak',
      'negation',
      'notNegation',
      'hedge',
      'planned',
      'condition',
      'unchanging',
      'run',
      'presents',
      'result',
      'resultSection',
      'silentSection',
      'limitsSection',
      'featureSection',
      'weakSection',
      'comparison',
      'ownColumn',
      'emptyCell',
    ]),
    pattern,
  ),
});

function readYaml(name: string): unknown {
  return load(readFileSync(new URL(`../../rubrics/${name}.yaml`, import.meta.url), 'utf8'));
}

const mapping = z.record(z.string(), z.unknown());

/** Mappings merge by key, and anything else joins into one list: of slogans, or of a pattern's alternatives. */
function merge(base: unknown, added: unknown): unknown {
  if (base === undefined || added === undefined) return base ?? added;
  const [left, right] = [mapping.safeParse(base).data, mapping.safeParse(added).data];
  if (!left || !right) return [base, added].flat();
  return Object.fromEntries(Object.keys({ ...left, ...right }).map((key) => [key, merge(left[key], right[key])]));
}

export type Written = z.infer<typeof schema>;

export const readPatterns = (...names: string[]): Written => schema.parse(names.map(readYaml).reduce(merge));
