// Plays A/B cuts of a system in a sandbox, and judges whether they make a difference.
// It is the only folder that runs audited code.

export { type InitOptions, initCase } from './init/index.ts';
export { renderRun } from './report/index.ts';
export type { RunReport } from './report-schema.ts';
export { loadRunCase, type RunOptions, runCase } from './run.ts';
