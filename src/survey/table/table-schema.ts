import { z } from 'zod';
import { byColumn, COLUMNS, type Row } from '../../report/index.ts';
import { labelsFor } from './spelling.ts';

const cells = z.array(z.enum(COLUMNS));

const row: z.ZodType<Row> = z.object({
  variant: z.string().min(1),
  system: z.string().min(1),
  domain: z.string().default(''),
  kind: z.string().default(''),
  labels: z.strictObject(byColumn((column) => z.enum([...labelsFor(column), '?']).default('?'))),
  model: z.object({ names: z.array(z.string()), lone: z.boolean(), cells }).optional(),
  user: cells.optional(),
  note: z.string().optional(),
});

/** What `--format json` writes. `votes.json` holds this and more. */
export const tableSchema = z.object({ schemaVersion: z.literal(1), rows: z.array(row) });
