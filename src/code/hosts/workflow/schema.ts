import { z } from 'zod';

export const workflowHostSchema = z.strictObject({ kind: z.literal('workflow') });
export type WorkflowHost = z.output<typeof workflowHostSchema> & { id: string; name: string };
