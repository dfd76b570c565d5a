import { z } from 'zod';
import { CELLS } from '../../core/index.ts';

export const MAX_ANCHORS = 8;
export const MAX_LINES = 11;

export const count = z.int().min(0);
export const line = z.int().min(1);
export const cellId = z.enum(CELLS);

export const anchor = z
  .object({
    source: z.string(),
    path: z.string(),
    startLine: line,
    endLine: line,
    page: line.optional(),
    /** In a notebook, the place among all its cells of the one in which the anchor starts. */
    notebookCell: line.optional(),
    quote: z.string().min(1),
    /** The quote is only the start of what was cited. */
    shortened: z.boolean().optional(),
    symbol: z.string().optional(),
    note: z.string().optional(),
  })
  .refine(({ startLine, endLine }) => endLine >= startLine && endLine - startLine < MAX_LINES, {
    error: `an anchor spans 1 to ${MAX_LINES} lines`,
  });

export const anchors = z.array(anchor).min(1).max(MAX_ANCHORS);

export const status = z.enum(['wired', 'claimed', 'uninspected']);
export const label = z.enum(['reported', 'insufficient', 'absent', 'stated', 'not_stated']);
/** `overruled`: the user's review rejects the whole cell. */
export const reason = z.enum(['not-found', 'not-analysed', 'excluded', 'overruled']);

/** The ids of the model reviews that contributed something. What halo found by itself has none. */
export const by = z.array(z.string()).min(1);

export type Anchor = z.infer<typeof anchor>;
export type Label = z.infer<typeof label>;
