import type { Gap, SourceFile } from '../../../core/index.ts';
import type { Sheet } from '../sheet.ts';
import type { WorkflowHost } from './schema.ts';

/** Lowers the workflows among one source's files. */
export async function lowerWorkflows(
  _files: SourceFile[],
  _hosts: WorkflowHost[],
): Promise<{ sheets: Sheet[]; gaps: Gap[] }> {
  return { sheets: [], gaps: [] };
}
