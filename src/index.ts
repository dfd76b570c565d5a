export type { Audit } from './audit/schema.ts';
export { InputError } from './core/errors.ts';
export { type Auditor, audit, openAuditor, previewReviews } from './read/index.ts';
export type { AuditOptions } from './read/options.ts';
export { renderJson } from './report/json.ts';
export { renderMarkdown } from './report/markdown/index.ts';
export { renderCsv, renderRow } from './report/row.ts';
