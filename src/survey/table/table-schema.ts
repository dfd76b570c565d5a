import { z } from 'zod';
import { byColumn, COLUMNS, type Row, STATUSES } from '../../report/index.ts';
import { labelsFor } from './spelling.ts';

const column = z.enum(COLUMNS);
const cells = z.array(column);
const source = z.object({
  id: z.string(),
  location: z.string(),
  revision: z.string(),
  subfolder: z.string().optional(),
});
const place = z.object({
  source: z.string(),
  path: z.string(),
  startLine: z.int(),
  endLine: z.int(),
  page: z.int().optional(),
});

const row: z.ZodType<Row> = z.object({
  variant: z.string().min(1),
  system: z.string().min(1),
  domain: z.string().default(''),
  kind: z.string().default(''),
  labels: z.strictObject(byColumn((column) => z.enum([...labelsFor(column), '?']).default('?'))),
  model: z.object({ names: z.array(z.string()), lone: z.boolean(), cells }).optional(),
  user: cells.optional(),
  note: z.string().optional(),
  cite: z.string().optional(),
  noCode: z.literal(true).optional(),
  statuses: z.partialRecord(column, z.enum(STATUSES)).optional(),
  level: z.object({ atLeast: z.int(), marks: z.string() }).optional(),
  sources: z.array(source).optional(),
  evidence: z.partialRecord(column, z.array(place)).optional(),
});

/** What `--format json` writes. `votes.json` holds this and more. */
export const tableSchema = z.object({ schemaVersion: z.literal(1), rows: z.array(row) });
