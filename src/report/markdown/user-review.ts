import type { Audit } from '../../audit/schema.ts';

export function userReviewSection(_audit: Audit): string {
  return '';
}
