export type { Audit } from './audit/schema.ts';
export { loadAudit } from './audit/stored.ts';
export { InputError } from './core/errors.ts';
export { type Auditor, audit, openAuditor, previewReviews } from './read/index.ts';
export type { AuditOptions } from './read/options.ts';
export { renderHtml, renderSurveyHtml } from './report/html/index.ts';
export { renderJson } from './report/json.ts';
export { renderMarkdown } from './report/markdown/index.ts';
export { renderCsv, renderRow } from './report/row.ts';
export { renderRuntime } from './report/runtime/index.ts';
export { loadRunCase, type RunOptions, runCase } from './run/index.ts';
export { initCase } from './run/init/index.ts';
export { renderRun } from './run/report/index.ts';
export type { RunReport } from './run/report-schema.ts';
export * from './stored/index.ts';
export { type SurveyOptions, type SurveyResult, survey } from './survey/index.ts';
export {
  countRows,
  type Row,
  readReviews,
  readRows,
  renderCounts,
  renderTable,
  renderVote,
  rowOf,
  type TableFormat,
  voteOn,
  type Work,
} from './table/index.ts';
export { type Findings, judgeAgent, judgeTrace } from './trace/findings/index.ts';
export { type ImportOptions, importFiles, importOtlp, readTraceFile } from './trace/import/index.ts';
export { openLedger } from './trace/ledger/index.ts';
export { renderTrace } from './trace/report/index.ts';
export type { Ledger, TraceEvent } from './trace/types.ts';
export { openReview } from './user-review/index.ts';
