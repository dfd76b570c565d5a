import { z } from 'zod';
import { readDocument } from '../../core/index.ts';
import { CODE_SAFEGUARDS } from '../../flow/index.ts';

const id = z.string().regex(/^[a-z][a-z0-9_-]{0,39}$/, 'use up to 40 lower-case letters, digits, - and _');
const text = z.string().trim().min(1, 'is empty. Write it').max(500);
const phrases = z.string().max(5000).describe('Phrases with commas between them. Any of them will do.');
const term = z.union([phrases, z.array(phrases).max(500)]);
const terms = z.union([phrases, z.array(phrases).min(1).max(6)]);

const rule = z.strictObject({
  all: terms.optional().describe('The sentence asserts each entry, in any order and in words of its own.'),
  negated: term.optional().describe('The sentence holds this under a negation.'),
  near: terms.optional().describe('Each entry stands in the sentence, the one before, the heading or the same row.'),
  unless: term.optional().describe('The rule does not fit a sentence that holds this.'),
  weight: z.int().min(1).max(3).default(2).describe('A higher weight ranks the sentence earlier.'),
  byUser: z.boolean().default(false).describe('It also counts where the user does it, as in "you can undo".'),
});
const rules = z.array(z.union([phrases, rule])).max(100);

const item = z.strictObject({
  id: id.describe('Unique in the rubric.'),
  title: text.describe('A short name.'),
  question: text.describe('What is asked of the system.'),
  claims: rules.min(1, 'is empty. Add a phrase').describe('A sentence that fits one of these claims the item.'),
  denials: rules.default([]).describe('A sentence that fits one of these denies the item.'),
  unless: term.optional().describe('A sentence that holds this says nothing of the item.'),
  code: z.enum(CODE_SAFEGUARDS).optional().describe("What wires the item, if it lies on a revision's route."),
});

export const rubricSchema = z.strictObject({
  $schema: z.string().optional().describe('For editors. halo ignores it.'),
  schemaVersion: z.literal(1).describe('The version of this format.'),
  id: id.describe('Unique among the rubrics of one audit.'),
  title: text.describe('The heading of its section in reports.'),
  docsOnly: z.boolean().default(false).describe('Skip prompts, and pages in folders that are not about an AI system.'),
  words: z.record(id, term).default({}).describe('Lists of phrases, each used as <name>.'),
  items: z.array(item).min(1, 'is empty. Add an item').max(100).describe('The questions.'),
});

export type RubricFile = z.infer<typeof rubricSchema>;

export function readRubricFile(file: string): Promise<RubricFile> {
  return readDocument(file, { kind: 'rubric', version: 1, schema: rubricSchema });
}
