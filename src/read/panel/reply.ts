import { z } from 'zod';
import { judgementField } from '../../audit/index.ts';
import { CELLS, CHANNELS, STEPS } from '../../core/index.ts';

/** `line` only chooses between occurrences. Where a quote stands is for halo to find. */
const quote = z.object({ path: z.string(), line: z.int(), text: z.string() });
const quotes = z.array(quote);
const sentences = z.array(z.object({ text: z.string(), quote })).optional();
const strike = z.boolean().optional();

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
  models: z.array(z.object({ at: quote, roles: z.array(z.enum(['deciding', 'sensing', 'summarising'])), strike })),
  inputs: z.array(z.object({ at: quote, strike })),
  stores: z.array(
    z.object({ name: z.string(), lifetime: z.enum(['session', 'durable']), writes: quotes, reads: quotes, strike }),
  ),
  disputes: z.array(z.object({ cell: z.enum(CELLS), evidence: z.string(), reason: z.string(), quotes })),
  judgements: z.array(z.object({ record: z.string(), field: judgementField, text: z.string(), quotes })),
  account: sentences,
  conclusion: sentences,
});

export type Quote = z.infer<typeof quote>;
export type Reply = z.infer<typeof replySchema>;
