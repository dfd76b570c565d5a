export { type Row, rowOf } from '../../report/index.ts';
export { countRows } from './counts.ts';
export { readRows } from './read.ts';
export { renderCounts, renderTable, type TableFormat } from './render.ts';
export { readReviews } from './reviews.ts';
export { checkVoteFolder, renderVote } from './vote-files.ts';
export { voteOn, type Work } from './votes.ts';
