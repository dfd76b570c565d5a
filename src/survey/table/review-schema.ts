import { z } from 'zod';
import { CHANNEL_LABELS, STEP_LABELS } from './spelling.ts';

const words = (description: string) => z.string().nullish().describe(description);

const grounds = {
  rationale: words('Why the cell has this label.'),
  locator: words('Where the evidence is: a section, a page, or a file and line.'),
  quote: words('The words of the source.'),
  what: words('For a revision: what the system changes.'),
};

const channel = z.object({ label: z.enum(CHANNEL_LABELS).describe('The verdict.'), ...grounds }).optional();
const step = z.object({ label: z.enum(STEP_LABELS).describe('The verdict.'), ...grounds }).optional();

export const surveyReviewSchema = z
  .object({
    $schema: z.string().optional().describe('The address of this schema, for editors.'),
    schemaVersion: z.literal(1).optional().describe('The version of the format.'),
    id: z.string().trim().min(1).describe("The variant's id. Reviews with one id are voted on together."),
    system: words('The name of the work. A case file overrides it.'),
    domain: words('wearable, physical, digital or another. A case file overrides it.'),
    kind: words('research or product. A case file overrides it.'),
    configuration: words('The configuration that was judged.'),
    sources_read: z.array(z.unknown()).optional().describe('The sources that the reviewer read.'),
    channels: z
      .strictObject({
        'S->A': channel.describe('Allowed, but not in the table.'),
        'S->M': channel,
        'M->A': channel,
        'A->S': channel,
        'M->S': channel,
        'A->M': channel,
      })
      .describe('A verdict on each channel. One that is left out has no vote.'),
    steps: z
      .strictObject({ record: step, outcome: step, attribution: step, revision: step, later_use: step })
      .describe('A verdict on each step. One that is left out has no vote.'),
    notes: z
      .union([z.string(), z.array(z.string())])
      .nullish()
      .describe('Anything else.'),
  })
  .describe("One reviewer's verdicts on one variant, kept at <folder>/<reviewer>/<variant>.json.");

export type SurveyReview = z.infer<typeof surveyReviewSchema>;
