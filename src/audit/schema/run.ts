import { z } from 'zod';
import { cellId, count } from './basics.ts';

const cutKind = z.enum(['code', 'model', 'boundary']);

/** What one comparison with the original found. Each input counts once, by the balance of its samples. */
export const tally = z.object({
  /** Those with at least one judged pair. */
  inputs: count,
  /** Inputs on which the original did better, did worse, and neither. The exact judge counts a difference as a win. */
  wins: count,
  losses: count,
  ties: count,
  /** (wins − losses) / inputs, with its 95% interval. Missing where nothing was judged. */
  effect: z.object({ estimate: z.number(), low: z.number(), high: z.number() }).optional(),
  /** Pairs that were left out, as an arm failed or the judge gave no readable answer. */
  failed: count,
  judgeErrors: count,
});

export const testResult = z.object({
  cut: z.array(z.string()).min(1),
  verdict: z.enum(['effect', 'no detectable effect', 'too few inputs', 'cut never fired']),
  ...tally.shape,
  /** Of the exact sign test, before and after Holm's correction. */
  p: z.number().optional(),
  adjustedP: z.number().optional(),
  /**
   * Inputs on which the original led this arm by more than it led the control, by less, and by the same.
   * The test rests on them with the exact judge, and where the original differs from its control.
   */
  againstControl: z.object({ wins: count, losses: count, ties: count }).optional(),
  neverFired: z.array(z.string()),
});

/** What a run shows. It stands beside the statuses, and changes none. */
export const runFindings = z.object({
  case: z.string(),
  name: z.string(),
  /** A closed product has none. `revision` is the one that an audit of the folder would name. */
  system: z.object({ location: z.string(), revision: z.string() }).optional(),
  inputs: count,
  samples: count,
  model: z.object({ kind: z.enum(['upstream', 'scripted', 'own']), about: z.string() }),
  judge: z.object({ kind: z.enum(['model', 'exact', 'metric', 'command']), about: z.string() }),
  /** The test identity, where a cut is at a boundary. */
  identity: z.string().optional(),
  cuts: z.array(
    z.object({
      name: z.string(),
      kind: cutKind,
      cell: cellId.optional(),
      /** The ids of the audit's routes that it cuts. */
      routes: z.array(z.string()),
      about: z.string().optional(),
    }),
  ),
  /** The original against a second play of itself. */
  noiseFloor: tally,
  tests: z.array(testResult),
  /** What limits the verdicts, such as a scripted model or a missing sandbox. */
  notes: z.array(z.string()),
});

export type RunFindings = z.infer<typeof runFindings>;
export type Tally = z.infer<typeof tally>;
export type TestResult = z.infer<typeof testResult>;
