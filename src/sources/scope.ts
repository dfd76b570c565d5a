import type { Source } from '../core/source.ts';

export interface Scope {
  /** Leave out these folders or files. */
  exclude?: string[];
  /** Read only the prose under these headings. */
  includeHeadings?: string[];
  /** Leave out the prose under these headings. */
  excludeHeadings?: string[];
}

export async function narrow(sources: Source[], _scope: Scope): Promise<Source[]> {
  return sources;
}
