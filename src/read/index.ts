// Runs the stages for one system, in threads and from the cache, and asks the model panel.
// It also opens and verifies stored audits.

export { type Auditor, audit, openAuditor, previewReviews } from './auditor.ts';
export { Crew } from './crew.ts';
export { hostingOf } from './hosting.ts';
export { lowerAll } from './lowering.ts';
export type { AuditOptions, PanelOptions, SourceOptions } from './options.ts';
export { openParts } from './parts-file.ts';
export { openAudit } from './stored/open.ts';
export type { VerifyOptions } from './stored/sources.ts';
export { type Verification, verifyAudit } from './stored/verify.ts';
export { renderVerification } from './stored/verify-text.ts';
