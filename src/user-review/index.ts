import type { Audit } from '../audit/schema.ts';
import type { SourceFile } from '../core/source.ts';
import type { SetAside } from '../flow/types.ts';

export interface OpenReview {
  setAside: SetAside;
  /** Without `files`, as for a stored audit, added evidence cannot be looked up in the sources. */
  apply(audit: Audit, files?: SourceFile[]): Audit;
}

export async function openReview(_file: string): Promise<OpenReview> {
  return { setAside: { routes: new Set(), stores: new Set() }, apply: (audit) => audit };
}

/** The review file that lies beside an audit's file, if there is one. */
export function reviewBeside(_auditFile: string): string | undefined {
  return undefined;
}
