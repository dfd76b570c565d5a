import type { Audit } from '../../audit/schema.ts';

export function rubricSections(_audit: Audit): string {
  return '';
}
