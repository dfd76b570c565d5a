import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { z } from 'zod';
import { CELLS } from '../core/index.ts';

const wordLists = z.record(z.string(), z.string().min(1));
const vocabularySchema = z.strictObject({ verbs: wordLists, terms: wordLists });

const pattern = z.union([z.string(), z.array(z.string()).min(1)]).transform((source) => [source].flat().join('|'));
const cellId = z.enum(CELLS);
const rule = z.strictObject({
  match: pattern,
  weight: z.int().min(1).max(3),
  /** Must stand in the sentence or in the one before it. */
  near: pattern.optional(),
  unless: pattern.optional(),
  /** The system must be the stated subject. */
  subject: z.literal('system').optional(),
});
const cell = z.strictObject({
  title: z.string(),
  question: z.string(),
  implies: z.array(cellId).default([]),
  unless: pattern.optional(),
  claims: z.array(rule).min(1),
  denials: pattern.optional(),
});
const schema = {
  loop: z.strictObject({
    cells: z.record(cellId, cell),
    slogans: z.array(z.strictObject({ match: pattern, needs: z.array(cellId).min(1) })),
  }),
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
      'otherSense',
      'run',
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
};

function readYaml(name: string): unknown {
  return load(readFileSync(new URL(`../../rubrics/${name}.yaml`, import.meta.url), 'utf8'));
}

const mapping = z.record(z.string(), z.unknown());

/** Mappings merge by key, and anything else joins into one list: of rules, or of a pattern's alternatives. */
function merge(base: unknown, added: unknown): unknown {
  if (base === undefined || added === undefined) return base ?? added;
  const [left, right] = [mapping.safeParse(base).data, mapping.safeParse(added).data];
  if (!left || !right) return [base, added].flat();
  return Object.fromEntries(Object.keys({ ...left, ...right }).map((key) => [key, merge(left[key], right[key])]));
}

export function readRubric(chinese: boolean) {
  const parts = [
    readYaml('vocabulary'),
    readYaml('loop'),
    { context: readYaml('context') },
    readYaml('paraphrases'),
    ...(chinese ? [readYaml('chinese')] : []),
  ];
  const { verbs, terms, context, ...loop } = mapping.parse(parts.reduce(merge));
  const vocabulary = vocabularySchema.parse({ verbs, terms });
  return { vocabulary, ...schema.loop.parse(loop), context: schema.context.parse(context) };
}

export type Written = ReturnType<typeof readRubric>;
