import { z } from 'zod';
import { count } from '../../audit/index.ts';
import { type ArmRecord, type JudgeRecord, RUN_VERSION } from '../types.ts';

const place = z.object({ schemaVersion: z.literal(RUN_VERSION), arm: z.string(), input: z.string(), sample: count });

export const armRecord = place.extend({
  outputs: z.array(z.array(z.string())),
  failure: z.string().optional(),
  fired: z.array(z.string()),
  tokens: count,
}) satisfies z.ZodType<ArmRecord>;

export const judgeRecord = place.extend({
  result: z.enum(['win', 'loss', 'tie', 'differs', 'error']),
  reason: z.string().optional(),
  tokens: count,
}) satisfies z.ZodType<JudgeRecord>;

export const promptRecord = place.extend({ requests: z.array(z.unknown()) });

/** `run.json`: the hashes of what the records were made from. */
export const manifestSchema = z.object({
  schemaVersion: z.literal(RUN_VERSION),
  plays: z.string(),
  judge: z.string().regex(/^[0-9a-f]+$/),
  /** The installed packages, and all that a scripted model can load. A replay leaves it as it was. */
  loaded: z
    .string()
    .regex(/^[0-9a-f]+$/)
    .optional(),
  /** False once any play ran without it. */
  sandboxed: z.boolean(),
  /** What the plays spent that were cut short, and so have no record. */
  cutShortTokens: count.default(0),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Place = Pick<ArmRecord, 'arm' | 'input' | 'sample'>;

export const keyOf = ({ arm, input, sample }: Place): string => JSON.stringify([input, sample, arm]);
