import { z } from 'zod';
import { quietly } from '../../core/index.ts';

export const MAPPING_VERSION = 1;

function compiles(source: string): boolean {
  return quietly(() => new RegExp(source, 'i')) !== undefined;
}

const pattern = z.string().min(1).refine(compiles, 'is not a valid regular expression');
const path = z.string().min(1);
const paths = z.union([path, z.array(path)]);
const scalar = z.union([z.string(), z.number(), z.boolean()]);

const test = z.union([
  scalar,
  z.array(scalar),
  z.strictObject({ exists: z.boolean() }),
  z.strictObject({ matches: pattern }),
  z.strictObject({ not: z.array(scalar) }),
]);
const tests = z.record(path, test);
const condition = z
  .union([tests, z.array(tests)])
  .describe('Paths with tests that must all hold. Of a list, one must.');

const step = z.strictObject({
  is: z.enum(['prompt', 'call', 'result', 'reply', 'load']),
  when: condition.optional().describe('Tested on the record.'),
  each: path
    .optional()
    .describe('One step for each item here. Other paths start at the item, or with $. at the record.'),
  where: condition.optional().describe('Tested on the item.'),
  id: paths.optional().describe('A call and its result share one.'),
  tool: paths.optional(),
  input: paths.optional(),
  text: paths.optional().describe('The prompt, result, reply or loaded text.'),
  file: paths.optional().describe('The file that was loaded.'),
  context: paths.optional().describe('All text that the model was given for this step.'),
  saw: paths.optional().describe('The ids of the tool calls whose results the model was given.'),
  reads: z.boolean().optional().describe('The call only looks something up, so it is no action.'),
  failed: condition.optional(),
  self: condition
    .optional()
    .describe('Shows that no user asked for or scheduled this step, or the turn of this prompt.'),
  approved: condition.optional().describe('Shows that a person approved this call.'),
});

const toolRule = z.strictObject({
  kind: z.enum(['remember', 'recall', 'revise', 'observe', 'act']),
  tool: pattern.describe('Tested on the name of the tool, in any case.'),
  file: pattern.optional().describe('Tested on the path in its input, with forward slashes.'),
  when: condition.optional().describe('Tested on its input.'),
  text: paths.optional().describe('Where its input has the text that is kept.'),
  skill: paths.optional().describe('Where its input names the skill that it changes, reads or runs.'),
  target: z.string().min(1).optional().describe('What a revision changes. The default is the file.'),
  form: z.enum(['silence', 'communication', 'preparation', 'execution']).optional(),
});

export const mappingSchema = z
  .strictObject({
    schemaVersion: z.literal(MAPPING_VERSION),
    name: z.string().regex(/^[a-z0-9][a-z0-9.-]*$/, 'must be in lower case, without spaces'),
    source: z.string().min(1).optional().describe('The spec or code that it follows, with the version.'),
    agent: z.string().min(1).optional().describe('The agent, where neither the user nor the record names one.'),
    recognise: condition.optional().describe('Holds for a record of this format. Without it, only `tools` counts.'),
    fields: z
      .strictObject({
        agent: paths.optional(),
        session: paths.optional(),
        time: paths.optional(),
        scope: paths.optional().describe('What ids are unique within. The default is the session.'),
        turn: paths.optional().describe('An id that a prompt shares with the steps that answer it.'),
        node: paths.optional().describe('The id of the record, which others give as their `parent`.'),
        parent: paths.optional().describe('A record with no turn belongs to that of its parent.'),
      })
      .default({}),
    steps: z.array(step).default([]),
    tools: z.array(toolRule).default([]).describe('The first rule that fits says what a call means.'),
  })
  .refine(({ recognise, steps }) => (recognise === undefined) === (steps.length === 0), {
    message: 'needs both `recognise` and `steps`, or neither',
    path: ['steps'],
  });

export type Mapping = z.infer<typeof mappingSchema>;
export type StepRule = z.infer<typeof step>;
export type ToolRule = z.infer<typeof toolRule>;
export type Condition = z.infer<typeof condition>;
export type Test = z.infer<typeof test>;
export type Paths = z.infer<typeof paths>;
