import { z } from 'zod';
import { cellId } from './basics.ts';
import { testResult } from './run.ts';

/** What the tests of one cell alone found. `joint effect`: it was only cut with others, and that had an effect. */
export const causal = z.enum([...testResult.shape.verdict.options, 'joint effect', 'not tested']);

/** How a run and the sources compare. These are no mismatches, as a run shows only what its inputs bring out. */
export const runCheck = z.object({
  /** Whether the run was of an audited revision. That of a closed product is unknown. */
  revision: z.enum(['same', 'other', 'unknown']),
  wiredNoEffect: z.array(cellId),
  /** The routes that cuts name, where no test that cut them had a detectable effect. Their cell may still be causal. */
  routesNoEffect: z.array(z.object({ id: z.string(), cell: cellId })),
  causalNotWired: z.array(cellId),
  /** The sets with an effect that are not of one cell alone. */
  joint: z.array(z.object({ cut: z.array(z.string()), cells: z.array(cellId) })),
  /** The ids that a cut names and the audit lacks. */
  unknownRoutes: z.array(z.string()),
});

export type Causal = z.infer<typeof causal>;
export type RunCheck = z.infer<typeof runCheck>;
