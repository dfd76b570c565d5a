import { z } from 'zod';

export const agentHostSchema = z.strictObject({ kind: z.literal('agent') });
export type AgentHost = z.output<typeof agentHostSchema> & { id: string; name: string };
