export { type Audit, loadAudit, openReview } from './audit/index.ts';
export { InputError } from './core/index.ts';
export {
  type AuditOptions,
  type Auditor,
  audit,
  openAudit,
  openAuditor,
  previewReviews,
  renderVerification,
  type Verification,
  verifyAudit,
} from './read/index.ts';
export {
  type AuditDiff,
  diffAudits,
  placeAudit,
  type RenderOptions,
  type Row,
  render,
  renderCsv,
  renderDiff,
  renderHtml,
  renderJson,
  renderMarkdown,
  renderRow,
  renderRuntime,
  renderSurveyHtml,
  rowOf,
} from './report/index.ts';
export { initCase, loadRunCase, type RunOptions, type RunReport, renderRun, runCase } from './run/index.ts';
export {
  countRows,
  readReviews,
  readRows,
  renderCounts,
  renderTable,
  renderVote,
  type SurveyOptions,
  type SurveyResult,
  survey,
  type TableFormat,
  type TableOptions,
  voteOn,
  type Work,
} from './survey/index.ts';
export {
  type Findings,
  type ImportOptions,
  importFiles,
  importOtlp,
  judgeAgent,
  judgeTrace,
  type Ledger,
  openLedger,
  readTraceFile,
  renderTrace,
  type TraceEvent,
} from './trace/index.ts';
