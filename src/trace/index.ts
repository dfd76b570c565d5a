// Records and judges what a running agent did: events, the ledger, its server, and imports from other formats.
// It never sees the agent's code.

export { crossCheck, openTrace, splitTrace, type TraceOptions } from './cross-check.ts';
export { EXPORT_VERSION } from './event.ts';
export type { Findings } from './findings/describe.ts';
export { judgeAgent, judgeTrace } from './findings/index.ts';
export { type ImportOptions, importFiles, importOtlp, readTraceFile } from './import/index.ts';
export { openLedger } from './ledger/index.ts';
export { ledgerPath, tokenPath } from './ledger/paths.ts';
export { renderTrace } from './report/index.ts';
export { serve } from './server/index.ts';
export type { Kind, Ledger, Receipt, Selection, TraceEvent } from './types.ts';
