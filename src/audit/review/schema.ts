import { z } from 'zod';
import { cellId, MAX_ANCHORS } from '../schema/basics.ts';

const words = (fix: string) => z.string(`is not text. ${fix}`).trim().min(1, `is blank. ${fix}`);

const reason = words('Say why you decided so').describe('Why you decided so. Reports show it beside the evidence.');
const cell = cellId.describe('The cell that the decision is about.');
const quotes = z.array(words('Copy the quote from the audit')).optional();

const evidence = words('Copy the id from the audit');

const acceptance = z.strictObject({
  verdict: z.literal('accept').describe('Marks the evidence as checked.'),
  cell,
  evidence: evidence.describe('The id of a route, a claim or a denial in that cell.'),
  reason,
  quotes: quotes.describe("The quotes of the evidence's anchors, in order. They tie the decision to that code."),
});

const rejection = acceptance
  .extend({
    verdict: z.literal('reject').describe('Takes the evidence out of the cell.'),
    evidence: evidence.optional().describe('The id of a route, a claim or a denial. Without it, all of the cell goes.'),
  })
  .refine((decision) => decision.evidence !== undefined || decision.quotes === undefined, {
    path: ['quotes'],
    error: 'needs `evidence`. Add its id, or remove the quotes to overrule the whole cell',
  });

const notMemory = z.strictObject({
  verdict: z.literal('not-memory').describe('Takes the routes from and to a store out of every cell.'),
  store: words("Give the store's id or name").describe("The store's id, or its name if no other store has it."),
  reason,
  quotes: quotes.describe('Quotes of lines that write or read the store. They tie the decision to that code.'),
});

const place = z.strictObject({
  path: words("Give the file's path").describe('The file, relative to its source.'),
  quote: words('Copy the words from the file').describe(
    'Words that stand in the file. White space and typography may differ.',
  ),
  source: z.string().optional().describe("The source's id, such as SRC-2, where several have that path."),
  startLine: z.int().min(1).optional().describe('Where the quote stands more than once, the nearest is taken.'),
});

const addition = z.strictObject({
  verdict: z.literal('add').describe('Adds a route where an anchor is in code, and otherwise a claim.'),
  cell,
  reason,
  anchors: z
    .array(place)
    .min(1, 'is empty. Give a path and a quote')
    .max(MAX_ANCHORS, `has more than ${MAX_ANCHORS} anchors. Keep the ends and the main steps`)
    .describe('For a route, its steps from where the value starts to where it lands.'),
  reportsRun: z.boolean().optional().describe('For a claim: it tells of something that was run, not only designed.'),
});

export const reviewFileSchema = z.strictObject({
  $schema: z.string().optional().describe('The JSON Schema, for editors.'),
  schemaVersion: z.literal(1).describe('The version of this format.'),
  decisions: z
    .array(z.discriminatedUnion('verdict', [acceptance, rejection, notMemory, addition]))
    .describe('Your decisions. Their order does not matter.'),
});

export type Judgement = z.infer<typeof acceptance> | z.infer<typeof rejection>;
export type NotMemory = z.infer<typeof notMemory>;
export type Addition = z.infer<typeof addition>;
export type Place = z.infer<typeof place>;
export type Decision = Judgement | NotMemory | Addition;
