import { z } from 'zod';
import { count, runFindings, testResult } from '../audit/index.ts';
import { RUN_VERSION } from './types.ts';

const pair = z.object({
  input: z.string(),
  sample: count,
  situation: z.string(),
  original: z.string(),
  cut: z.string(),
  result: z.enum(['win', 'loss', 'tie', 'differs']),
  reason: z.string().optional(),
});

/** `report.json`. */
export const runReportSchema = z.object({
  schemaVersion: z.literal(RUN_VERSION),
  ...runFindings.shape,
  /** Each with up to three of its pairs. */
  tests: z.array(testResult.extend({ pairs: z.array(pair) })),
  plays: z.object({ planned: count, finished: count, failed: count }),
  /** Why plays failed and judges erred, the commonest first. */
  failures: z.array(z.object({ cause: z.string(), count })),
  tokens: z.object({ system: count, judge: count }),
  /** Why the run ended before its last play, such as the budget. */
  stopped: z.string().optional(),
});

export type RunReport = z.infer<typeof runReportSchema>;
