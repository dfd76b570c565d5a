import type { Audit } from '../../audit/schema.ts';

export function renderHtml(_audit: Audit): string {
  throw new Error('not built');
}

export function renderSurveyHtml(_audits: Audit[]): string {
  throw new Error('not built');
}
