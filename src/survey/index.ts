// Audits many systems from their case files, and makes tables, votes and counts.
// It judges nothing itself.

export { readCases } from './cases.ts';
export type { Outcome } from './jobs.ts';
export { type SurveyOptions, type SurveyResult, survey } from './survey.ts';
export { countRows } from './table/counts.ts';
export { isTable, refuseForeign } from './table/own-files.ts';
export { readRows } from './table/read.ts';
export { renderCounts, renderTable, type TableFormat, type TableOptions } from './table/render.ts';
export { readReviews } from './table/reviews.ts';
export { checkVoteFolder, renderVote } from './table/vote-files.ts';
export { voteOn, type Work } from './table/votes.ts';
