import type { Gap, SourceFile } from '../../core/index.ts';
import { findImports, type Group } from '../assemble.ts';
import type { AgentHost } from './agent/schema.ts';
import type { Sheet } from './sheet.ts';
import { lowerWorkflows } from './workflow/index.ts';
import type { WorkflowHost } from './workflow/schema.ts';

export type Host = AgentHost | WorkflowHost;

export interface Hosting {
  hosts: Host[];
}

function groupOf(source: string, sheets: Sheet[]): Group {
  const paths = new Set(sheets.map(({ file }) => file.path));
  const units = sheets.map((sheet) => {
    const body = sheet.statements();
    return { file: sheet.file, body, imports: findImports(body) };
  });
  const resolve = (_: unknown, specifier: string) => (paths.has(specifier) ? [specifier] : { external: specifier });
  return { source, ecosystem: 'host', units, links: { resolve, entries: [] } };
}

/** Lowers what hosts assemble from one source's configuration. */
export async function lowerHosted(
  source: string,
  files: SourceFile[],
  { hosts }: Hosting,
): Promise<{ group: Group; gaps: Gap[] }> {
  const own = files.filter(({ role }) => role === 'product' || role === 'example');
  const { sheets, gaps } = await lowerWorkflows(
    own,
    hosts.filter((host) => host.kind === 'workflow'),
  );
  return { group: groupOf(source, sheets), gaps };
}
