export { digestParts } from './digest.ts';
export { Memo } from './memo.ts';
export { Cache } from './store.ts';
export { watch } from './watch.ts';
