import { z } from 'zod';
import { judgementField } from '../../audit/index.ts';
import { CELLS, CHANNELS, STEPS } from '../../core/index.ts';

/** `line` only chooses between occurrences. Where a quote stands is for halo to find. */
const quote = z.object({ path: z.string(), line: z.int(), text: z.string() });
const quotes = z.array(quote);

/** What a reviewer answers. prompts/review-task.md explains each field. */
export const replySchema = z.object({
  channels: z.array(
    z.object({
      cell: z.enum(CHANNELS),
      rationale: z.string(),
      quotes,
      label: z.enum(['reported', 'insufficient', 'absent']),
    }),
  ),
  steps: z.array(
    z.object({
      cell: z.enum(STEPS),
      rationale: z.string(),
      quotes,
      label: z.enum(['stated', 'not_stated']),
      what: z.string().optional(),
      reportsRun: z.boolean().optional(),
    }),
  ),
  routes: z.array(z.object({ cell: z.enum(CELLS), steps: quotes })),
  disputes: z.array(z.object({ cell: z.enum(CELLS), evidence: z.string(), reason: z.string(), quotes })),
  judgements: z.array(z.object({ record: z.string(), field: judgementField, text: z.string(), quotes })),
});

export type Quote = z.infer<typeof quote>;
export type Reply = z.infer<typeof replySchema>;
