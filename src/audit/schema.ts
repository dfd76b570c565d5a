import { z } from 'zod';
import { CELLS } from '../core/index.ts';
import { FACTS, GROUNDS, MEDIA, PART_KINDS } from '../flow/index.ts';
import { anchor, anchors, by, cellId, count, label, line, reason, status } from './schema/basics.ts';
import { causal, runCheck } from './schema/causal.ts';
import { dispute, panel } from './schema/panel.ts';
import { rubricResult } from './schema/rubrics.ts';
import { runFindings } from './schema/run.ts';
import { runtime } from './schema/runtime.ts';
import { traceFindings } from './schema/trace.ts';
import { userMark, userReview } from './schema/user-review.ts';

export { type Anchor, MAX_ANCHORS, MAX_LINES } from './schema/basics.ts';

const basis = z.enum(['catalogue', 'shape']);

/** What the code does to a route or a store. The anchor's note tells it. */
const facts = z.array(z.object({ is: z.enum(FACTS), anchor })).optional();

const route = z.object({
  kind: z.literal('route'),
  id: z.string(),
  anchors,
  /** Steps that were checked, but left out of the middle to keep within the limit on anchors. */
  omittedSteps: count.optional(),
  /** `user`: the user added it, and it was not traced. */
  basis: z.enum([...basis.options, 'user']),
  from: z.string(),
  to: z.string(),
  through: z.array(z.string()),
  entry: z.string().optional(),
  /** The moves that are neither resolved nor catalogued. Each anchor's note tells what is assumed. */
  assumptions: z.array(anchor).optional(),
  guards: z.array(anchor),
  facts,
  flag: z.object({ name: z.string(), anchor: anchor.optional() }).optional(),
  changes: z.enum(['prompt', 'rules', 'skill', 'code', 'weights']).optional(),
  by: by.optional(),
  user: userMark.optional(),
});

/** A sentence that bears on several cells has the same id in each. */
const passage = { id: z.string(), anchors, section: z.array(z.string()) };
const statement = z.object({
  kind: z.enum(['claim', 'denial']),
  ...passage,
  reportsRun: z.boolean(),
  /** The trained reader's, from 0 to 1. */
  confidence: z.number().min(0).max(1).optional(),
  /** The reader is not sure of it, or it stands outside the product's own presentation. */
  loose: z.literal(true).optional(),
  by: by.optional(),
  user: userMark.optional(),
});
const headline = z.object({ ...passage, slogan: z.string(), needs: z.array(cellId) });
/** A measurement that the prose reports, with the paths whose names suggest the `code` that made it, and its `data`. */
const result = z.object({ ...passage, code: z.array(z.string()), data: z.array(z.string()) });

/** Why an absence may not be asserted, and the line where the trace stops. */
const doubt = z.object({ ground: z.enum(GROUNDS), why: z.string(), anchor: anchor.optional() });

const cell = z.object({
  id: cellId,
  status,
  label,
  reason: reason.optional(),
  /** With it, a `claimed` cell is not confirmed, and an open one is `not-analysed`. */
  doubt: doubt.optional(),
  evidence: z.array(z.discriminatedUnion('kind', [route, statement])),
  disputes: z.array(dispute).optional(),
  /** Only where the audit has a trace. `false` does not mean absent. */
  observed: z.boolean().optional(),
  /** Only where the audit has a run. The cell is causal where this is `effect`. */
  causal: causal.optional(),
});

const part = {
  id: z.string(),
  name: z.string(),
  basis,
  library: z.string().optional(),
  /** How likely it is to be a model call, an input or a memory, and the features that weigh most for or against. */
  confidence: z.number().min(0).max(1).optional(),
  evidence: z.array(z.object({ feature: z.string(), weight: z.number() })).optional(),
  /** Set where no entry point is seen to reach it. It then wires nothing. */
  reached: z.literal(false).optional(),
  /** `halo`, `user`, and the ids of model reviews. Without it, halo named the part. */
  namedBy: z.array(z.string()).optional(),
};

/** A part of which the user or some model reviews, `by`, have spoken. `source` is empty for a file that was not read. */
const mention = z.object({
  part: z.enum(PART_KINDS),
  name: z.string().optional(),
  at: z.object({ source: z.string(), path: z.string(), line }).optional(),
  by: z.array(z.string()),
});

const store = z.object({
  ...part,
  medium: z.enum([...MEDIA, 'variable']),
  lifetime: z.enum(['session', 'durable']),
  holds: z.array(z.enum(['sensed', 'decided', 'outcome'])),
  use: z.enum(['memory', 'unused', 'write-only']),
  writers: z.array(anchor),
  readers: z.array(anchor),
  /** The columns, keys or variables that are written to it. */
  content: z.array(z.string()).optional(),
  facts,
  /** The ids of the model calls that what is read from it was traced to. */
  seenBy: z.array(z.string()).optional(),
});

const role = z.enum(['deciding', 'sensing', 'summarising']);

const model = z.object({
  ...part,
  /** The first of its roles. */
  role,
  roles: z.array(role).optional(),
  anchor,
  /** The variable that takes its output, and the type that the output is asked to have. */
  output: z.string().optional(),
  format: z.string().optional(),
  /** The names of the tools that it can use. */
  tools: z.array(z.string()).optional(),
});

const entry = z.object({
  id: z.string(),
  name: z.string(),
  trigger: z.enum(['program', 'library', 'request', 'message', 'command', 'schedule', 'event']),
  anchor,
});

const mismatch = z.object({
  id: z.string(),
  kind: z.enum([
    'denied-but-wired',
    'headline-without-route',
    'claimed-not-wired',
    'written-never-read',
    'off-by-default',
    'wired-undocumented',
  ]),
  cells: z.array(cellId),
  /** The slogan, store or flag that it is about. */
  subject: z.string().optional(),
  routes: z.array(z.string()),
  claims: z.array(z.string()),
  anchors: z.array(anchor),
});

const level = z.object({
  atLeast: z.int().min(0).max(5),
  /** L1 to L5, each judged alone: one may be met above a level that is not. */
  conditions: z.array(z.object({ level: line, needs: z.string(), met: z.boolean(), anchor: anchor.optional() })),
  /** What the next level needs. */
  next: z.string().optional(),
});

/** How much of the product's own code, or prose, was analysed. `partial` means that the rest could hide a finding. */
const share = z.object({ analysedBytes: count, missedBytes: count, partial: z.boolean() });

const coverage = z.object({
  analysed: z.array(z.object({ kind: z.enum(['code', 'prose']), language: z.string(), files: count })),
  skipped: z.array(
    z.object({
      source: z.string(),
      path: z.string(),
      reason: z.string(),
      hides: z.enum(['code', 'prose']).optional(),
    }),
  ),
  code: share,
  prose: share,
  /** What the quote check refused. */
  dropped: z.object({ routes: count, claims: count, anchors: count }),
});

/** A folder with a manifest, or `.` for the rest. `include` has the paths that narrow an audit to what it holds. */
const project = z.object({
  source: z.string(),
  folder: z.string(),
  include: z.array(z.string()),
  models: count,
  routes: count,
});

/** Where the trace and the sources differ. These are no mismatches, as a trace shows only what was run and logged. */
const crossCheck = z.object({
  claimedNeverObserved: z.array(cellId),
  observedUndocumented: z.array(cellId),
  wiredNeverObserved: z.array(cellId),
  /** The parts of a trace file that could not be read. */
  problems: z.array(z.string()).optional(),
});

export const auditSchema = z.object({
  schemaVersion: z.literal(1),
  system: z.object({
    name: z.string(),
    domain: z.string().optional(),
    kind: z.string().optional(),
    /** In a survey: the case's BibTeX keys, parted by commas. */
    cite: z.string().optional(),
    /** In a survey: the variant's id, label and configuration, and what the reader should know of its row. */
    variant: z
      .object({
        id: z.string(),
        label: z.string().optional(),
        configuration: z.string().optional(),
        note: z.string().optional(),
      })
      .optional(),
  }),
  /** What the audit was narrowed to. */
  scope: z
    .partialRecord(z.enum(['include', 'exclude', 'includeHeadings', 'excludeHeadings']), z.array(z.string()))
    .optional(),
  sources: z.array(
    z.object({
      id: z.string(),
      kind: z.string(),
      location: z.string(),
      revision: z.string(),
      linkBase: z.string(),
      subfolder: z.string().optional(),
    }),
  ),
  cells: z.array(cell).length(CELLS.length),
  mismatches: z.array(mismatch),
  level,
  /** The sentence in which the system says what it is. */
  about: anchor.optional(),
  headlines: z.array(headline),
  results: z.array(result).optional(),
  entries: z.array(entry),
  inputs: z.array(z.object({ ...part, from: z.string(), anchor })),
  models: z.array(model),
  stores: z.array(store),
  /** Stores that were not taken for memory, with the cells that they would wire if they were. They wire nothing. */
  nearMemories: z.array(store.pick({ name: true, medium: true }).extend({ cells: z.array(cellId) })).optional(),
  actions: z.array(z.object({ ...part, does: z.enum(['fetch', 'execute', 'ask', 'send', 'tool']), anchor })),
  leads: z.array(z.object({ cell: cellId, anchors, ends: z.string(), by: by.optional() })),
  /** All that stands against saying that a cell has no route, or a store no reader. */
  doubts: z.array(doubt.extend({ cells: z.array(cellId), store: z.string().optional() })).optional(),
  /** Only where parts were declared: the places that fit nothing, and the parts that were struck. */
  declared: z.object({ unplaced: z.array(mention.extend({ why: z.string() })), struck: z.array(mention) }).optional(),
  /** Only where several projects of one source hold model calls or routes. */
  projects: z.array(project).optional(),
  coverage,
  runtime: runtime.optional(),
  rubrics: z.array(rubricResult).optional(),
  /** Only where the user keeps a review file. */
  userReview: userReview.optional(),
  /** Only where models were asked. */
  panel: panel.optional(),
  /** Both only where a trace was given. */
  trace: traceFindings.optional(),
  crossCheck: crossCheck.optional(),
  /** Both only where a run was given. */
  run: runFindings.optional(),
  runCheck: runCheck.optional(),
});

export type Audit = z.infer<typeof auditSchema>;
export type Cell = z.infer<typeof cell>;
export type RouteEvidence = z.infer<typeof route>;
export type CitedFact = NonNullable<z.infer<typeof facts>>[number];
export type Doubt = z.infer<typeof doubt>;
export type Statement = z.infer<typeof statement>;
export type Mismatch = z.infer<typeof mismatch>;
export type CrossCheck = z.infer<typeof crossCheck>;
export type Coverage = z.infer<typeof coverage>;
export type Parts = Pick<Audit, 'entries' | 'inputs' | 'models' | 'stores' | 'actions'>;
