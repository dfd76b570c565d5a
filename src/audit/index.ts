// Defines the audit, checks every quote, and judges statuses, mismatches and the level.
// The user's review is applied here too.

export { doubtAbout } from './absence.ts';
export { buildAudit, type Findings } from './build.ts';
export { type PlacedTest, placeTests, splitRun, withRun } from './causal.ts';
export { isChannel, labelOf, routesOf, statementsOf } from './cells.ts';
export { fileKey, type Gate, openGate } from './gate.ts';
export { slug, uniqueIds } from './ids.ts';
export { findLevel } from './level.ts';
export { type Memory, memoriesOf, namesLike } from './memories.ts';
export { findMismatches } from './mismatches.ts';
export { ReviewError } from './review/error.ts';
export { openReview, REVIEW_ENDINGS, reviewBeside } from './review/index.ts';
export { openRubrics } from './rubrics/index.ts';
export { type Anchor, anchor, cellId, count, type Label, MAX_ANCHORS } from './schema/basics.ts';
export type { Causal } from './schema/causal.ts';
export {
  type Dispute,
  JUDGEMENT_FIELDS,
  type Judgement,
  judgementField,
  type Panel,
  type Review,
} from './schema/panel.ts';
export type { RubricResult } from './schema/rubrics.ts';
export { type RunFindings, runFindings, type Tally, type TestResult, testResult } from './schema/run.ts';
export type { Runtime } from './schema/runtime.ts';
export { type TraceFindings, traceFindings } from './schema/trace.ts';
export { overruling, type Ruling } from './schema/user-review.ts';
export {
  type Audit,
  auditSchema,
  type Cell,
  type CitedFact,
  type CrossCheck,
  type Doubt,
  type Mismatch,
  type RouteEvidence,
  type Statement,
} from './schema.ts';
export { loadAudit } from './stored.ts';
export { openRun, type RunOption } from './stored-run.ts';
export { isPositive, unknownLabel, vote } from './vote.ts';
