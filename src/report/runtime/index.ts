import type { Audit } from '../../audit/schema.ts';

export function renderRuntime(_audit: Audit): string {
  throw new Error('not built');
}
