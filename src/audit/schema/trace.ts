import { z } from 'zod';
import { cellId, count } from './basics.ts';

const step = z.object({
  id: z.string(),
  kind: z.string(),
  session: z.string(),
  summary: z.string(),
  /** Missing where the agent logged the event itself. */
  origin: z.enum(['forwarded', 'imported']).optional(),
});

/** Two events, of which the second uses or rests on the first. A revision needs no link, and has no `from`. */
const link = z.object({ from: step.optional(), to: step, inferred: z.boolean().optional() });

/** What the trace of one agent shows. It stands beside the statuses, and changes none. */
export const traceFindings = z.object({
  agent: z.string(),
  session: z.string().optional(),
  events: count,
  sessions: count,
  /** All eleven, each with up to three links. */
  cells: z.array(z.object({ id: cellId, observed: z.boolean(), links: z.array(link) })),
  /** A lower bound. An empty trace has none. */
  level: z.int().min(0).max(5).nullable(),
  /** What the next level needs. */
  next: z.string().optional(),
});

export type TraceFindings = z.infer<typeof traceFindings>;
