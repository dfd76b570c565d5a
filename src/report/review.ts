import type { Audit } from '../audit/schema.ts';

export function renderReview(_audit: Audit): string {
  throw new Error('not built');
}
