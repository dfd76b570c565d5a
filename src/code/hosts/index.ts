import type { Gap, SourceFile } from '../../core/index.ts';
import { findImports, type Group } from '../assemble.ts';
import type { LoweredFile } from '../language.ts';
import { findHosts } from './agent/found.ts';
import type { InstructionReader } from './agent/reader.ts';
import type { AgentHost } from './agent/schema.ts';
import { setupOf } from './agent/setup.ts';
import { lowerCrews } from './crew/index.ts';
import type { Sheet } from './sheet.ts';
import { lowerWorkflows } from './workflow/index.ts';
import type { WorkflowHost } from './workflow/schema.ts';

type Host = AgentHost | WorkflowHost | { kind: 'crew'; id: string };

export interface Hosting {
  hosts: Host[];
  memoryServers: string[];
  /** The import names of libraries that call a model. */
  modelPackages: string[];
  openReader(): Promise<InstructionReader>;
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

/** Most repositories have files for an agent host, and mean them for their contributors. Those add nothing. */
async function lowerOwnAgents(files: SourceFile[], units: LoweredFile[], hosting: Hosting): Promise<Sheet[]> {
  const found = findHosts(
    files,
    hosting.hosts.filter((host) => host.kind === 'agent'),
  );
  if (found.length === 0) return [];
  const setup = setupOf(found, files);
  const [code, packages] = [new Set(setup.code), new Set(hosting.modelPackages)];
  const asksModel = units.some(
    ({ file, imports }) =>
      code.has(file) &&
      imports.some(({ specifier }) => packages.has(specifier) || packages.has(specifier.split(/[./]/)[0] ?? '')),
  );
  if (asksModel && !setup.isMarked && !setup.startsCode) return [];
  const reader = await hosting.openReader();
  if (!reader.isProduct(setup)) return [];
  const isPack = found.some(({ host }) => files.some(({ path }) => host.packs.includes(path)));
  for (const { loaded } of found)
    for (const [file, { when, marked }] of loaded)
      if (when === 'always' && !marked && !file.path.includes('/') && (isPack || reader.isForContributors(file)))
        loaded.delete(file);
  return (await import('./agent/index.ts')).lowerAgents(found, files, reader, hosting.memoryServers);
}

/** Lowers what hosts assemble from one source's configuration. `units` is its code. */
export async function lowerHosted(
  source: string,
  files: SourceFile[],
  units: LoweredFile[],
  hosting: Hosting,
): Promise<{ group: Group; gaps: Gap[] }> {
  const own = files.filter(({ role }) => role === 'product' || role === 'example');
  const { sheets, gaps } = await lowerWorkflows(
    own,
    hosting.hosts.filter((host) => host.kind === 'workflow'),
  );
  const crew = hosting.hosts.find(({ kind }) => kind === 'crew');
  const crews = crew ? await lowerCrews(own, units, crew.id) : { sheets: [], gaps: [] };
  const agents = await lowerOwnAgents(own, units, hosting);
  return { group: groupOf(source, [...sheets, ...crews.sheets, ...agents]), gaps: [...gaps, ...crews.gaps] };
}
