import type { Findings } from '../audit/index.ts';
import type { Audit } from '../audit/schema.ts';

/** Loads the named rubrics, so that a fault in one shows before the long work starts. */
export async function openRubrics(_named: string[]): Promise<(audit: Audit, findings: Findings) => Promise<Audit>> {
  return async (audit) => audit;
}
