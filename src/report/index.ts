// Writes an audit, or the difference of two, in each format.
// Every reporter is a pure function of what it is given.

export { type Citation, citationsOf } from './anchors.ts';
export { otherRevision, unknownRoutes } from './causal.ts';
export { type AuditDiff, diffAudits } from './diff/index.ts';
export { renderDiff } from './diff/text.ts';
export { html } from './document/html.ts';
export { blocks, bullets, reportMarkdown, table, text, toMarkdown } from './document/markdown.ts';
export { toPlain } from './document/plain.ts';
export {
  type Block,
  type Content,
  callout,
  code,
  fields,
  figure,
  grid,
  group,
  type Html,
  type Inline,
  joined,
  list,
  listing,
  note,
  paragraph,
  passage,
  phrase,
  type Report,
  section,
  strong,
  styled,
  topic,
} from './document/tree.ts';
export { renderExplanation } from './explain.ts';
export { renderHtml, renderSurveyHtml } from './html/index.ts';
export { reportPage } from './html/page.ts';
export { renderJson } from './json.ts';
export { lapsedDecisions, tellIncomplete } from './lapses.ts';
export { renderMarkdown } from './markdown/index.ts';
export { unplacedParts } from './named.ts';
export { labelWithoutTrace } from './observed.ts';
export { DAGGER } from './panel.ts';
export { placeAudit, withoutFarLinks, withSources } from './place.ts';
export { projectNotes } from './projects.ts';
export { checkRenderOptions, FORMATS, type Format, REPORTS, type RenderOptions, render } from './render.ts';
export {
  ALL_FAILED,
  byColumn,
  COLUMNS,
  type Column,
  csvRows,
  daggers,
  FORMULA,
  heading,
  impliedLabel,
  LONE,
  markAt,
  markdownRows,
  NO_CODE,
  nameRows,
  type Row,
  remarks,
  renderCsv,
  renderRow,
  rowOf,
} from './row.ts';
export {
  checkMarks,
  MARK_SETS,
  MARKS,
  type Mark,
  type MarkOptions,
  meaningsOf,
  type RowStatus,
  STATUSES,
} from './row-marks.ts';
export { cutsOf, runNotes, runSize, shortRevision, tellCounts, tellEffect, tellTest, testName } from './run-wording.ts';
export { renderRuntime } from './runtime/index.ts';
export { renderSummary } from './summary.ts';
export { capitalise, distinct, locator, oneLine, plural, series, shorten, visible } from './text.ts';
export { USER_MARK } from './user-review.ts';
export { MEANING, MISMATCH_TITLE, statusWords } from './wording.ts';
