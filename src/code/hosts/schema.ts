import { z } from 'zod';
import { agentHostSchema } from './agent/schema.ts';
import { workflowHostSchema } from './workflow/schema.ts';

/** What a host does by itself with the files that configure it. */
export const hostSchema = z.discriminatedUnion('kind', [
  agentHostSchema,
  workflowHostSchema,
  z.strictObject({ kind: z.literal('crew') }),
]);
