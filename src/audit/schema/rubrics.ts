import { z } from 'zod';
import { anchors, reason, status } from './basics.ts';

const evidence = z.object({
  kind: z.enum(['route', 'claim', 'denial']),
  id: z.string(),
  anchors,
  /** The headings above a claim or a denial. */
  section: z.array(z.string()).optional(),
  /** The id of the table row in which it stands, such as `D14`. */
  row: z.string().optional(),
  /** For a finding in code: the id of the revision's route on which it lies. */
  on: z.string().optional(),
});

const item = z.object({
  id: z.string(),
  title: z.string(),
  question: z.string(),
  status,
  reason: reason.optional(),
  evidence: z.array(evidence),
});

/** The answers to a rubric other than the loop's. Its items have the statuses of cells, and no label. */
export const rubricResult = z.object({ id: z.string(), title: z.string(), items: z.array(item) });

export type RubricResult = z.infer<typeof rubricResult>;
