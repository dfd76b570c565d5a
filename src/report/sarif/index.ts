import type { Audit } from '../../audit/schema.ts';

export function renderSarif(_audit: Audit): string {
  throw new Error('not built');
}
