import { z } from 'zod';
import { cellId } from '../../audit/index.ts';

const text = z.string().trim().min(1, 'is empty. Fill it in');
const name = z
  .string()
  .trim()
  .regex(/^[A-Za-z0-9]([\w.-]{0,98}\w)?$/, 'must be up to 100 letters, digits, "-", "_" and "."');
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const variable = z.string().regex(/^[A-Za-z_]\w*$/, 'is not the name of an environment variable');
const variables = z.record(variable, scalar);
const command = z
  .union([text, z.array(scalar).min(1)])
  .describe('A program and its arguments, as a list or as one line. No shell reads it.');

export const inputSchema = z.strictObject({
  id: scalar.describe('Unique in the case.'),
  situation: text.optional().describe('What the judge should know beside the turns.'),
  sessions: z
    .array(z.array(scalar).min(1))
    .min(1)
    .describe('What the user says, turn by turn. The command starts anew for each session, on the same files.'),
  expect: z
    .union([scalar, z.array(scalar).min(1)])
    .optional()
    .describe('What a metric looks for in the output.'),
});

const removal = z.union([
  z.strictObject({
    from: z.string().min(1).describe('The text at which the part starts.'),
    to: z.string().min(1).optional().describe('The text with which it ends. The default is the end of the message.'),
    role: z.enum(['system', 'user', 'assistant', 'tool']).optional().describe('Look only in these messages.'),
  }),
  z.strictObject({ history: z.literal(true).describe('Remove the turns before the last one of the user.') }),
]);

const cut = z.strictObject({
  cell: cellId.optional().describe('The channel or step that is cut.'),
  routes: z.array(text).default([]).describe('The ids of the routes of an audit that it cuts.'),
  about: text.optional(),
  patch: text.optional().describe('In the code: a unified diff, relative to the case.'),
  prompt: removal.optional().describe('At the model: what the proxy removes from each request.'),
  boundary: variables.optional().describe('At a boundary: the variables that tell the command to turn a switch.'),
});

const judge = z.union([
  z.literal('exact'),
  z.strictObject({ metric: z.enum(['contains', 'overlap']) }),
  z.strictObject({ command }),
  z.strictObject({ model: text, baseUrl: text.optional() }),
]);

const model = z.union([
  z.strictObject({
    upstream: text.describe('The base URL of the API, as its own SDK takes it.'),
    keyEnv: variable.optional().describe('The variable that holds its key. Only the proxy sees it.'),
  }),
  z.strictObject({ script: command }),
]);

export const runCaseSchema = z.strictObject({
  $schema: z.string().optional().describe('For editors.'),
  schemaVersion: z.literal([1, '1']).optional().describe('The version of this format.'),
  name,
  system: text.optional().describe('The folder that each arm copies, relative to the case. A closed product has none.'),
  add: z.array(text).default([]).describe('Files of the case that are put into each copy, such as the command.'),
  command,
  env: variables.default({}),
  passEnv: z.array(variable).default([]).describe("The variables that are taken from halo's own environment."),
  mounts: z.array(text).default([]).describe('Further folders that an arm may read, such as a virtual environment.'),
  network: z.boolean().default(false).describe('Whether an arm can reach more than the model proxy.'),
  inputs: z.union([text, z.array(inputSchema).min(1)]).describe('A list, or a YAML, JSON or JSON Lines file of them.'),
  samples: z.int().min(1).max(100).default(3),
  timeout: z.number().positive().max(86_400).default(120).describe('Seconds for one play of one input.'),
  model: model.optional().describe('What answers behind the proxy. Without it there is no proxy.'),
  judge: judge.default('exact'),
  rubric: text.optional().describe('What makes one output better, for a model or a command as the judge.'),
  compare: z.enum(['last', 'all']).default('last').describe('Which replies are the output that is judged.'),
  identity: z
    .strictObject({
      name: text.describe('An account that exists for tests alone.'),
      perArm: z.boolean().default(false).describe('The product gives any new name a blank account.'),
      reset: command.optional().describe('Blanks the account before each play. Needed unless perArm is set.'),
    })
    .optional(),
  budget: z.strictObject({ tokens: z.int().min(0).optional(), minutes: z.number().positive().optional() }).default({}),
  cuts: z.record(name, cut),
  tests: z
    .array(z.union([name, z.array(name).min(1)]))
    .min(1)
    .optional()
    .describe('Each is a set of cuts. The default is each alone, and those of one cell together.'),
});
