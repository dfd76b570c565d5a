export { rowOf } from '../../report/index.ts';
export { countRows } from './counts.ts';
export { readRows } from './read.ts';
export { renderCounts, renderTable } from './render.ts';
export { readReviews } from './reviews.ts';
export { renderVote } from './vote-files.ts';
export { voteOn } from './votes.ts';
