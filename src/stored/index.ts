export { placeAudit } from '../report/place.ts';
export { type AuditDiff, diffAudits } from './diff.ts';
export { renderDiff } from './diff-text.ts';
export { openAudit } from './open.ts';
export { type RenderOptions, render } from './render.ts';
export { type Verification, verifyAudit } from './verify.ts';
export { renderVerification } from './verify-text.ts';
